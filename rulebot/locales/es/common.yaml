# What the other areas' messages are put together with.
and: "{first} y {last}"
or: "{first} o {last}"
# Where the last item starts like this regular expression, the conjunction takes its other form.
and_clashes: h?[ií](?![aeoáéó])
and_otherwise: "{first} e {last}"
or_clashes: h?[oó]
or_otherwise: "{first} u {last}"
thousands: "."
lines: "{lines:lines}"
text: "{text}"  # words that are the same in every language, or that a caller chose
sentences: "{first}{rest:following}"
and_more: "{some} y {more:,} más"

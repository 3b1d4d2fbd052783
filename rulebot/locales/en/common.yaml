# What the other areas' messages are put together with.
and: "{first} and {last}"
or: "{first} or {last}"
# Where the last item starts like this regular expression, the conjunction takes its other form.
and_clashes: (?!)
and_otherwise: "{first} and {last}"
or_clashes: (?!)
or_otherwise: "{first} or {last}"
thousands: ","
lines: "{lines:lines}"
text: "{text}"  # words that are the same in every language, or that a caller chose
sentences: "{first}{rest:following}"
and_more: "{some} and {more:,} more"

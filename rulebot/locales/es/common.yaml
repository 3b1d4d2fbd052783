# What the other areas' messages are put together with.
and: "{first} y {last}"
or: "{first} o {last}"
thousands: "."
sentences: "{first} {second}"
lines: "{lines:lines}"
text: "{text}"  # words that are the same in every language, or that a caller chose

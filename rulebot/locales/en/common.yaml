# What the other areas' messages are put together with.
and: "{first} and {last}"
or: "{first} or {last}"
thousands: ","
sentences: "{first} {second}"
lines: "{lines:lines}"
text: "{text}"  # words that are the same in every language, or that a caller chose

# What English needs to put phrases together. A message whose id is in capitals is a function that other messages can
# call. It gets their arguments as $first and $second.

language-name = English

sentence = { $clause }.

list-comma = {", "}
list-and = {" and "}
list-or = {" or "}
list-nor = {" or "}
list-clauses = { $first }, and { $second }

# A label leaves these out.
definite-articles = the

# "a cage", "an extra region", "an 8"
A =
    { INITIAL($first) ->
        [a] an
        [e] an
        [i] an
        [o] an
        [u] an
        [X] an
        [8] an
       *[other] a
    } { $first }

# A number in words.
SPELL =
    { $first ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $first }
    }

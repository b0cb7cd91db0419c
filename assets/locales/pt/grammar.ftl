# What Brazilian Portuguese needs to put phrases together. A message whose id is in capitals is a function that other
# messages can call. It gets their arguments as $first and $second.

language-name = Português

sentence = { $clause }.

list-comma = {", "}
list-and = {" e "}
list-or = {" ou "}
list-nor = {" nem "}
list-clauses = { $first }, e { $second }

# Houses, cages and clues come with their article, so "em { $house }" gives "na linha 4" or "no bloco 2".
# Before a list, the preposition is repeated: "na linha 4 e no bloco 2".
contractions =
    a + a = à
    a + as = às
    a + o = ao
    a + os = aos
    de + a = da
    de + as = das
    de + o = do
    de + os = dos
    de + ela = dela
    de + elas = delas
    de + ele = dele
    de + eles = deles
    de + essa = dessa
    de + essas = dessas
    de + esse = desse
    de + esses = desses
    de + esta = desta
    de + estas = destas
    de + este = deste
    de + estes = destes
    em + a = na
    em + as = nas
    em + o = no
    em + os = nos
    em + ela = nela
    em + elas = nelas
    em + ele = nele
    em + eles = neles
    em + essa = nessa
    em + essas = nessas
    em + esse = nesse
    em + esses = nesses
    em + esta = nesta
    em + estas = nestas
    em + este = neste
    em + estes = nestes
    por + a = pela
    por + as = pelas
    por + o = pelo
    por + os = pelos

# A label leaves these out.
definite-articles = o a os as

# "o bloco", "as linhas"
THE = { GENDER($first, "o", "a", "os", "as") } { $first }

# "um bloco", "uma linha"
A = { GENDER($first, "um", "uma") } { $first }

# A number in words, before a masculine noun.
SPELL =
    { $first ->
        [0] zero
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $first }
    }

SPELL_FEMININE =
    { $first ->
        [1] uma
        [2] duas
       *[other] { SPELL }
    }

# A number in words, before the noun $second.
SPELL_FOR =
    { GENDER($second) ->
        [feminine] { SPELL_FEMININE }
       *[masculine] { SPELL }
    }

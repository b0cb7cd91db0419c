effect-digits-from-cells = { $digits } de { $cells }
cannot-be = { $cells } não { PLURAL($cells, "pode", "podem") } ser { NOR($digits) }
effect-place = coloque { $placed }
effect-remove = remova { $removals }
effect-note = anote que { $sum }
effect-rule-out = descarte { $combinations } para { $cells }

step-goes-through = Ela passa por { $count } { PLURAL($count, "célula", "células") }.
step-outline =
    { $is_readable ->
        [yes] A prova completa é longa: cerca de { $words } palavras.
       *[no] Não dá para pedir a ninguém que acompanhe a prova completa: cerca de { $words } palavras.
    }

can-only-be = { $cells } só { PLURAL($cells, "pode", "podem") } ser { $digits }
premises-cells = { SPELL_FEMININE($count) } células
premises-places = { $houses } só { PLURAL($houses, "pode", "podem") } ter { $digits } em { $places }

rest-of = o resto de { $place }
removals-marks = as marcas
removals-all-of-digit = os { $digit }
removals-ruled-out = remova { $marks } que isso elimina
removals-keep-only = deixe só { $clauses }

story-remove = remova { $digits } de { $place }
story-cannot-have = { $place } não { PLURAL($place, "pode", "podem") } ter { NOR($digits) }
story-too-long = A prova é longa demais para mostrar.
story-place-it = coloque-o

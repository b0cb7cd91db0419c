cage-report-without-placed = falta o { $digit } já colocado
cage-report-has = { $house } tem um { $digit }
cage-report-no-room = sem lugar para o { $digit }
cage-report-nothing-fits = nada cabe em { $some }
cage-report-only = só { $digits } para { $some }
cage-report-digit-repeats = um dígito se repete
count-cells = { $count } { PLURAL($count, "célula", "células") }
cage-report-sum = { $cells }, soma { $total }

edit-no-region = Uma grade { $size } só tem { SPELL_FEMININE($count) } regiões.
edit-cage-too-large = Uma gaiola tem no máximo { SPELL_FEMININE($count) } células.
edit-already-caged = { $cell } já está em { $cage }, e gaiolas não podem se sobrepor.
edit-not-in-line = Nenhuma linha, coluna ou diagonal leva de { $from } a { $to }.
the-noun = { THE($noun) }
edit-no-twin = A gêmea de { $cell } ficaria fora da grade.
edit-pill = O círculo cresce para uma célula vizinha, antes de a haste ser desenhada.
edit-sum-first = Escolha primeiro as células, depois digite a soma.
edit-no-clue = Não há pista em { $cell }.

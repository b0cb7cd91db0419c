link-neighbor-rule = a regra dos vizinhos

diagnosis-at = { $cause } (em { $cells })
diagnosis-total = as gaiolas somam { $total }, e não { $due }
diagnosis-dead-end = nada se repete, mas os dígitos levam a um beco sem saída
diagnosis-no-grid = nenhuma grade respeita todas as regras dele
diagnosis-candidates = os candidatos dele se contradizem
diagnosis-clues = as pistas dele se contradizem, mas só uma busca longa mostra como
diagnosis-after-singles = depois de colocados os candidatos únicos, { $cause }
count-cages = { $count } { PLURAL($count, "gaiola", "gaiolas") }
    .gender = feminine
count-clues = { $count } { PLURAL($count, "pista", "pistas") }
    .gender = feminine
count-givens = { $count } { PLURAL($count, "dígito inicial", "dígitos iniciais") }
diagnosis-culprits =
    { $count ->
        [1] { $names } não pode estar { GENDER($names, "certo", "certa") }
       *[other] { $names } não podem estar { GENDER($names, "certos", "certas") } ao mesmo tempo
    }

examine-subset = { $cells } esgotam, juntas, { $held }
examine-fish = os { $digit } de { $rows } e de { $columns } formam um peixe
examine-third-place = { $house } tem um terceiro { $digit }, em { $cell }
examine-another-place = { $house } tem outro lugar para o { $digit }, em { $cell }
examine-another-digit = { $cell } também pode ser { $digit }

meaning-breaks-solution = A solução do autor viola essa regra.
meaning-no-solution = Com essa regra, o sudoku não tem solução.
meaning-usual = { THE($noun) } seguem a regra de sempre
meaning-claim = { THE($noun) } são { $clues }
meaning-outside = { $noun } fora da grade
meaning-signs = sinais { $sign }

sum-error-thrice = { $cell } fica em três dessas casas, então elas não formam uma soma simples.
sum-error-uncaged = Essas casas se cruzam em uma célula sem gaiola, então não formam uma soma simples.
sum-error-nothing-left = Gaiolas e dígitos preenchem essas casas por inteiro, e não sobra nada.
sum-error-not-implied = Nenhuma soma ou subtração de casas e gaiolas dá o total dessas células.
sum-error-wrong = Pelas casas e gaiolas, isso não dá { $total }. Conte de novo.
sum-error-no-candidate = Está certo, mas { $cell } não tem esse candidato: há algo errado na grade.
sum-error-known = Está certo, e isso já se sabia.
sum-error-too-large = Está certo, mas são células demais para servir de gaiola.

typo-value =
    { $typed } { $is_probable ->
        [yes] provavelmente é
       *[no] talvez seja
    } { $meant }
typo-between =
    { $typed } { $is_probable ->
        [yes] provavelmente fica
       *[no] talvez fique
    } entre { $cells }
typo-reversed =
    { $typed } { $is_probable ->
        [yes] provavelmente está
       *[no] talvez esteja
    } ao contrário
typo-shifted =
    o { $given } { $is_probable ->
        [yes] provavelmente fica
       *[no] talvez fique
    } em { $to }
typo-swapped =
    { $one } e { $other } { $is_probable ->
        [yes] provavelmente estão
       *[no] talvez estejam
    } com as somas trocadas
typo-moved =
    { $cell } { $is_probable ->
        [yes] provavelmente pertence
       *[no] talvez pertença
    } a { $to }
typo-stray =
    { $clue } { $is_probable ->
        [yes] provavelmente não existe
       *[no] talvez não exista
    } no original
typo-or = Ou { $clause }.
typo-several = Vários enganos explicariam isso igualmente bem, então confira o original.

what-if-no-combination = nenhuma combinação serve para { $cage }

chain-claim =
    { $is_denial ->
        [yes] nenhum { NOR($digits) } em { NOR($cells) }
       *[no] { $digits } em { $cells }
    }

chain-error-no-candidate = { $digit } não é candidato em { NOR($cells) }
chain-error-out-of-turn = elos fortes e fracos têm de se alternar
chain-error-too-long = uma cadeia tem no máximo { $most } nós
chain-error-repeated = a cadeia já termina aí
chain-error-both-possible = não há elo fraco: dígitos diferentes em células diferentes podem ser ambos verdadeiros
chain-error-common-cell = não há elo fraco: eles têm uma célula em comum, então ambos podem ser verdadeiros
chain-error-out-of-sight = não há elo fraco: { $one } e { $other } não se veem
chain-error-unproven-sum = não há elo forte: casas e gaiolas não dão { $sum }
chain-error-no-house = não há elo forte: nenhuma casa tem os dois { $digit }
chain-error-third-place = não há elo forte: { $house } tem um terceiro { $digit }, em { $cell }
chain-error-other-places = não há elo forte: { $house } também pode ter o seu { $digit } em { $cells }
chain-error-other-digits = não há elo forte: { $cell } também pode ser { $digits }
chain-error-unrelated = não há elo forte: são dígitos diferentes, e nenhuma célula, conjunto ou soma os liga
chain-error-unexpected = No caractere { $place }, deveria vir { $expected }, mas há { $found }.
chain-error-cut-short = No caractere { $place }, deveria vir { $expected }, mas a linha termina.
chain-error-false-link = No caractere { $place }, { $cause }.
chain-error-false-conclusion = Todos os elos valem, mas a cadeia não elimina o { $candidate }.
chain-error-expected-link = '=' ou '-'
chain-error-expected-digit = um dígito de 1 a 9
chain-error-expected-cell = uma célula como r4c7
chain-error-expected-lines = fileiras como r38
chain-error-expected-total = um total

link-by-fish = pelo peixe em { $lines }
link-by = por { $reason }
link-in-set = no conjunto

ways-question = Restam poucas formas de preencher essa pista. Quais são?
ways-listed = As marcas só permitem { SPELL_FEMININE($count) } { PLURAL($count, "forma", "formas") } de preencher. Lendo a partir de { $start }: { $ways }.
ways-gist = Só há { SPELL_FEMININE($count) } { PLURAL($count, "forma", "formas") } de preencher.
ways-reason = Nenhuma outra marca é usada.

blocked-way-question = Alguma forma de preencher essa pista tiraria demais das células próximas?
blocked-way-with = Com um { $digit } em { $cell }
blocked-way-not = Então { $cell } não é { $digit }.
blocked-way-without = Sem { $digit } em { $cells }
blocked-way-has = Então { THE($noun) } tem um { $digit }, em { $cells }.
blocked-way-ways = { $condition }, só poderia ser { $all }, lendo a partir de { $start }.
blocked-way-gist = { $condition }, { THE($noun) } fica { GENDER($noun, "bloqueado", "bloqueada") }.
blocked-way-that = isso
blocked-way-harm = Mas { $ways } deixaria { $subject } sem { NOR($lack) }.

arrow-pill-question = Qual é o mínimo, e o máximo, que a haste pode somar?
arrow-last-question = Só falta uma célula.
arrow-last-cell = Só { $cell } está vazia, e { $equation }.
arrow-gist = A haste soma { $bound }.
arrow-pill =
    { $has_placed ->
        [yes] Com os dígitos colocados, a haste soma { $bound }, e o círculo também.
       *[no] A haste soma { $bound }, e o círculo também.
    }
arrow-circle = <base cue>O círculo</base> é { $total }, então { $line } é { $left }.
arrow-line-gist = A haste tem de somar { $total }.

clue-equation-with-rest = Aqui, { $equation }, então { $rest }.
clue-equation = Aqui, { $equation }.

entropic-question = Quais células são baixas, médias e altas?
entropic-idea = Os grupos se revezam ao longo da linha, então se repetem de três em três células.
digit-group =
    { $group ->
        [low] { PLURAL($count, "baixa", "baixas") }
        [middle] { PLURAL($count, "média", "médias") }
       *[high] { PLURAL($count, "alta", "altas") }
    }
so-it-is = { $fact }, então é { $group }.
entropic-gist = { $cell } é { $group }.
entropic-alike = Contando de três em três, { $cells } também { PLURAL($cells, "é", "são") } { $group }.
entropic-unlike = { $cells } não { PLURAL($cells, "é", "são") } { $group }.

cornered-nudge = Um dígito tem poucos lugares em { $house }. O que todos eles eliminam?
cornered-needs = { $house } precisa de um { $digit }, em { $spots }. Observe { $target }.
they-are = elas estão { $relation }
cornered-same-cell = Se { $cell } é { $digit }, não é { NOR($lost) }.
cornered-case = Se { $cell } é { $digit }, { $target } não é { NOR($lost) }: { $why }.
cornered-reason = Um desses casos tem de acontecer.

leftovers-nudge = Compare { $lines } com { PLURAL($lines, "a região que ocupa a maior parte dela", "as regiões que ocupam a maior parte delas") }.
leftovers-lines =
    { $count ->
        [1] { $lines } tem cada dígito uma vez.
       *[other] { $lines } têm cada dígito { SPELL_FEMININE($count) } vezes.
    }
leftovers-regions =
    { $count ->
        [1] <focus cue>Esta região</focus> também.
       *[other] <focus cue>Estas { SPELL_FEMININE($count) } regiões</focus> também.
    }
leftovers-take-away = Tire <focus cue>o que elas têm em comum</focus>, e as sobras têm os mesmos dígitos: { $own } de um lado, { $theirs } do outro.
leftovers-gist = As duas sobras têm os mesmos dígitos.
leftovers-reason = Não há { NOR($missing) } em { $theirs }, então também não há do outro lado.

line-at-ends =
    { $count ->
        [1] Na outra ponta, { $facts }.
       *[other] Nas pontas, { $facts }.
    }
line-along = Entre as pontas, { $facts }.
line-whatever =
    { $count ->
        [1] Seja qual for a outra ponta, { $follows }.
       *[other] Sejam quais forem as pontas, { $follows }.
    }
line-inner = as células intermediárias só podem ser { $digits }
line-inner-gist = Entre as pontas só cabe { $digits }.
line-inner-question = O que as pontas deixam para as células entre elas?
line-end-must-be = { $end } tem de ser { $digits }
line-take-end = Considere a ponta em { $end }.
line-room = { $cells } são todas diferentes, então as pontas têm de deixar { SPELL($count) } dígitos.
line-room-among = { $cells } são todas diferentes, então as pontas têm de deixar { SPELL($count) } dos dígitos { $options }.
line-end-question = Que espaço as pontas precisam deixar para as células entre elas?

neighbors-nudge = O que as vizinhas de { $cell } não podem ser?
neighbors-barred = Então ali não cabe { NOR($lost) }.
neighbors-would-empty = { $lost } ali deixaria { $cell } sem dígito.
neighbors-beside = { $cells } { PLURAL($cells, "fica", "ficam") } ao lado dela, e { $rule }.

partners-question = O que uma célula deixa para a sua parceira?
partners-never-question = Quais dígitos nunca podem ficar ali?
partners-greater = { $greater } é a maior, então nunca é 1, e { $smaller } nunca é { $highest }.
partners-whisper = Nenhum dígito fica tão longe de { $middle }, então { $middle } nunca aparece em um sussurro.
partners-no-pair = Nenhum par de dígitos serve em { A($noun) }.
partners-always = { A($noun) } é sempre { $pairs }.
partners-only-left = Dos candidatos de { $cell }, só resta o { $digit }.
partners-palindrome-twin = a gêmea dela no palíndromo, { $target },
partners-clone-twin = a gêmea dela no clone, { $target },
partners-greater-cell = a célula maior, { $target },
partners-smaller-cell = a célula menor, { $target },
partners-by-clue = { $target }, por { THE($noun) },
partners-must-be = { $fact }, então { $target } tem de ser { $digits }.
partners-cannot-be = { $source } não pode ser { NOR($wanted) }, então { $target } não pode ser { NOR($digits) }.
partners-last = Só resta o { $digit } ali.

cell-is = { $cell } é { $digit }
leaves-cell-only = Só resta o { $digit } para { $cell }.

quadruple-needs =
    { $is_begun ->
        [yes] Ele ainda precisa de { $digits }
       *[no] Ele precisa de { $digits }
    }
quadruple-only-cells = { $needs }. Só { $cells } podem receber os { $digit }.
quadruple-question = Onde os dígitos dele podem ficar?
quadruple-full = { $needs }, o que não deixa lugar para outro dígito.
quadruple-full-question = Há lugar para algum outro dígito?
quadruple-its-cells = as células dele

region-sum-question = Compare dois trechos dela.
region-sum-equal =
    Os trechos em { $one } e em { $other } têm a mesma soma: { $equation }{ $is_news ->
        [yes] , então { $rest }.
       *[no] .
    }

renban-question = Quais sequências de dígitos ainda cabem nele?
renban-no-run = nenhuma sequência serve
renban-runs = a sequência é { $listed }
renban-missing = Nenhuma célula dele pode ser { NOR($digits) }, então { $left }.

ways-unordered = Em alguma ordem, fica { $ways }
ways-ordered = Lendo a partir de { $start }, fica { $ways }

rule45-only-digit = Só um { $digit } em { $cell } ajuda a formar isso.
rule45-to-make = Para formar isso, { $kept }.
rule45-doubled = Pela seta, { $line } = { $circle }{ $less }, então o círculo conta duas vezes: { $equation }.
rule45-other-marks = As outras marcas delas não formam isso.

sandwich-other-end-question = A partir de uma ponta, a que distância pode ficar a outra?
sandwich-length-question = Quantas células a soma ocupa, e onde isso deixa as pontas?
sandwich-impossible = Nada soma { $sum }.
sandwich-empty = Com soma 0, as pontas ficam lado a lado.
sandwich-lengths = Uma soma de { $sum } ocupa { $lengths } { PLURAL($lengths, "célula", "células") }.
sandwich-between = Entre elas só cabem dígitos de 2 a { $highest }.
sandwich-call-ends = Os dígitos { $ends } são as pontas dele.
sandwich-no-room = A partir de { $cells }, não há espaço para isso e para a outra ponta, em nenhum dos sentidos.
sandwich-other-end =
    { $is_supposed ->
        [yes] Se { $end } fosse uma ponta, a outra seria { $other }.
       *[no] { $end } é uma ponta, então a outra é { $other }.
    }
sandwich-unable = Mas { $unable } não { PLURAL($unable, "pode", "podem") } ser a outra ponta, { $missing }.
sandwich-with-end = Com { $other } como a outra ponta, { $misfit }.
sandwich-no-end = Então { $end } não é ponta.
sandwich-no-other-end = Nenhuma outra célula é ponta.
sandwich-rest-misfit = não daria para preencher o resto da fileira
sandwich-inside-misfit = { $inside } { PLURAL($inside, "teria", "teriam") } de ser { $fillings }, o que os dígitos e as marcas da fileira não permitem
sandwich-filling-question = Quais dígitos podem ficar entre as pontas, e quais têm de ficar de fora?
sandwich-side-by-side = lado a lado
sandwich-all-that-fits = e <second cue>entre elas</second> só cabe { $fillings }
sandwich-ends =
    { $count ->
        [1] As pontas, { $crusts }, só podem ficar em { $ends }, { $between }.
       *[other] As pontas, { $crusts }, podem ficar de { SPELL_FEMININE($count) } formas. Podem estar em { $ends }, { $between }.
    }
sandwich-other-ends = Ou estão em { $ends }, { $between }.
sandwich-filling = O recheio é { $filling }.
sandwich-ways = O sanduíche pode ser feito de { $count } formas.
sandwich-reason = Esses dígitos ficam entre as pontas, e todos os outros, de fora.
sandwich-length = { SPELL_FEMININE($count) }
sandwich-off-grid = fora da grade

equivalence-corners = os cantos
equivalence-ring = o anel
first-set = o primeiro conjunto
second-set = o segundo conjunto
equivalence-phistomefel = Anel de Phistomefel
equivalence-nudge = Compare { $columns } com { $others }.
equivalence-four-times = { $columns } têm cada dígito quatro vezes. { $others } também.
equivalence-take-away = Tire as células em comum. Então { $one } e { $other } ainda têm os mesmos 16 dígitos.
equivalence-gist = Os dois conjuntos têm os mesmos dígitos.
equivalence-digits = Para igualar { $other }, as células vazias de { $own } têm de ser { $missing }.
equivalence-known-sums = somas conhecidas
equivalence-totals = Então os totais são iguais. Dígitos colocados e { $sums } dão { $one } em { $first } e { $other } em { $second }.
equivalence-cancel = Então os totais são iguais. Cancele os dígitos colocados e as { $sums }.

thermo-length-question = Quanto espaço cada célula precisa deixar para as outras?
thermo-cell-question = Uma célula dele limita as que vêm antes ou depois.
thermo-range = { $cell } vai de { $low } a { $high }
thermo-length-first =
    Ele tem { SPELL_FEMININE($count) } células, e cada uma precisa deixar um dígito para cada célula antes e depois dela.
    { $ranges }.
thermo-length =
    Ele tem { SPELL_FEMININE($count) } células, então:
    { $ranges }.
thermo-gist = Os dígitos crescem ao longo de { SPELL_FEMININE($count) } células.
thermo-limits =
    { $cell } é { $digit }. { $is_above ->
        [yes] Rumo à ponta, { $limits }.
       *[no] Rumo ao bulbo, { $limits }.
    }

whisper-partner-question = Alguns dígitos só têm um parceiro. Eles podem ficar entre duas células?
whisper-between = { $cell } fica entre { $sides }. Se fosse { $digits }, as duas teriam de ser o mesmo dígito, { $partners }.
whisper-equal = { $sides } seriam iguais.
whisper-differ = Mas elas estão { $relation }, então são diferentes.
whisper-polarity-question = Quais células são baixas, e quais são altas?
whisper-idea = Dois dígitos baixos ({ $low }) são próximos demais, e dois altos ({ $high }) também. Então as células alternam entre baixa e alta.
whisper-gist = As células se alternam, e { $cell } é { $pole }.
whisper-side = { $cells } { PLURAL($cells, "é", "são") } { $pole }

x-sum-length-question = Quantas células podem formar essa soma?
x-sum-misfit-question = Cada marca da primeira célula consegue formar a soma?
x-sum-length =
    { $first } conta as células, e é uma delas. Só { $counts } pode iniciar uma soma de { $sum }{ $is_plain ->
        [yes] .
       *[no] , como em { $examples }.
    }
x-sum-order = Só o primeiro dígito tem lugar fixo. Os outros vêm em qualquer ordem.
x-sum-ways = Com as marcas da fileira, { $sum } só pode ser { $listed }.
x-sum-gist = É { $listed }.
x-sum-reason = O resto da fileira fica com os outros dígitos.
x-sum-with = Com { $count } em { $first }, a soma seria { $listed }.
x-sum-misfit-gist = Com { $count } em { $first }, nenhuma forma serve.
x-sum-misfit =
    { $count ->
        [1] Isso não cabe nas marcas da fileira.
       *[other] Nenhuma delas cabe nas marcas da fileira.
    }

together-title-one = { $kinds } e Suas Vizinhas
together-title = { $kinds } em Conjunto
together-counted =
    { $count ->
        [1] { THE($noun) }
       *[other] { GENDER($noun, "os", "as") } { SPELL_FOR($count, $noun) } { $noun }
    }
together-at = { $clues } de { $cell }
together-half =
    { $is_new ->
        [yes] O círculo, { $circle }, é igual ao resto da gaiola, então é a metade de { $total }.
       *[no] O círculo é a metade de { $total }.
    }
together-sets = Em alguma ordem, só podem ser { $listed }.
together-left-for = { $digits } para { $cell }
together-place = coloque { $placed }, o que deixa { $left }
together-needed = Toda forma tem { $needed }, então { PLURAL($needed, "ele", "cada um") } sai de <target cue>as células que veem todos os seus lugares</target>.
together-take-where = Considere { $names }, onde { $rule }.
together-take = Considere { $names } em conjunto.
together-question = O que cabe ali?
together-marks-allow = Na ordem { $cells }, as marcas só permitem { $left }.
together-ways = Na ordem { $cells }, só podem ser { $ways }.
together-narrowed = { $cell } não pode ser { NOR($lost) }, então resta { $left }.
together-marks-leave = As marcas ali só deixam { $left }.

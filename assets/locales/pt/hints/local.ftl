sum-at-least = { $cells } é no mínimo { $least }
sum-at-most = { $cells } é no máximo { $most }
sum-gap = { $cells } não pode dar { $total }
sum-struck = { $cells } não pode dar { $total } em nenhuma combinação que resta
sum-repeat = { $cells } não pode dar { $total } sem repetir um dígito
so = Então { $clause }.
because = { $reason }, então { $result }.
sum-takes-another = o que exige outro { $digit } à vista de { $cell }
sum-no-combination = o que não serve em nenhuma combinação que resta
sum-would-repeat = o que repetiria um dígito
sum-no-candidate = mas não tem esse candidato
sum-unreachable = o que os candidatos não conseguem formar
sum-exclusion = { $verdict }: { $others } teria de ser { $totals }, { $trouble }.
sum-unused = Então nenhuma célula aqui é { NOR($digits) }.
arrangement-question = Teste cada candidato de uma célula. Ainda dá para preencher o resto?
arrangement-breaks-rule = { $verdict }: isso violaria a regra.
arrangement-no-choice = { $verdict }: nenhuma escolha de candidatos em { $others } respeitaria a regra, pois células que se veem são diferentes.

bounds-follows = { $reason }. Então { $side } é { $bound } { $working }.
bounds-plain = Então { $cell } é { $bound } { $total }.
bounds-alike = O mesmo vale para { $cells }.
bounds-question = Qual é o mínimo, ou o máximo, que essas células podem ter?
only-left = Só resta o { $digit }.

combination-others = as outras { SPELL_FEMININE($count) }
combination-same-digit = { $cells } teriam de ser ambas { $digits }
combination-too-few-digits = { $cells } teriam só { $digits } para dividir
combination-no-spot = { $digits } não é candidato em { NOR($cells) }
combination-same-spot = { $digits } precisariam ambos de { $spots }
combination-too-few-spots = { $digits } só têm { $spots } para ocupar

lack-digit = dígito algum
lack-place = lugar para um { $digit }
lack-way = preenchimento possível
lack-pair = o par { $cells }
lack-neighbors = dígitos que possam ser vizinhos
lack-cell = { $cell } fica sem dígito
lack-other = { $subject } fica sem { NOR($lack) }

min-max-cell = { $cells } é { $bound } { $limit }
min-max-lowest = { $cells } não tem candidato abaixo de { $limit }
min-max-highest = { $cells } não tem candidato acima de { $limit }
min-max-cells =
    { $is_open ->
        [yes] { $cells } somam { $bound } { $sum }
       *[no] Com os candidatos que restam, { $cells } somam { $bound } { $sum }
    }
min-max-all-differ = { $claim }, pois os seus dígitos são diferentes
min-max-part-differs = { $part } são diferentes
min-max-parts-differ = { $claim }, pois { $parts }
at-least = no mínimo
at-most = no máximo

outside-can-only-be = { $outside } { PLURAL($outside, "fica", "ficam") } fora de { $house }, mas só { PLURAL($outside, "pode", "podem") } ser { $digits }.
outside-lacks = { $outside } { PLURAL($outside, "fica", "ficam") } fora de { $house }, mas não { PLURAL($outside, "tem", "têm") } o candidato { NOR($digits) }.

required-goes-in = { PLURAL($digits, "O", "Os dígitos") } { $digits } { PLURAL($digits, "fica", "ficam") } em { $spots }.
required-lie-in = Essas células ficam em { $houses }.
required-its-digits = { PLURAL($digits, "O", "Os dígitos") } { $digits } { PLURAL($digits, "está", "estão") } em { $spots }
required-seen = { $confined }. { $victims } { PLURAL($victims, "vê", "veem") } todas essas células{ $how }.
required-confined = Em { $cage }, { $digits } só { PLURAL($digits, "cabe", "cabem") } em { $spots }
required-cage-in-house = { $cage } fica em { $houses }, cujas <target cue>outras células</target> não podem ser { NOR($any) }.
required-clears = { $confined }, então <target cue>o resto de { $houses }</target> não pode ter { NOR($any) }.
required-cage-seen = { $victims } { PLURAL($victims, "vê", "veem") } todas as células vazias dela.
required-both-have = As duas têm { $required }
required-all-have = Todas têm { $required }
required-matters = { $in_common }; aqui { PLURAL($digits, "importa o", "importam") } { $digits }.
required-only-place = { $ways }. Só { $places } pode receber o { $digits }.
required-always = { $ways }. Então sempre há { $needed }, em { $places }.
required-sum = A soma precisa de { $needed } em { $places }, pois, do contrário, { $failure }.
required-search = Tente preencher sem { $needed } em { NOR($places) }: as outras marcas não permitem.
required-question = Há algum dígito que não pode faltar ali?
required-question-one = Que dígitos podem formar esse total?
required-title = Exige { $digits }
only-cell-can-take = Só { $cell } pode receber o { $digit }.
required-common-only-cell = { $in_common }, e só { $cell } pode receber o { $digit }.

rule45-nudge =
    Use a regra do { $rule } em { $houses }: compare o total dali com as somas { $has_clues ->
        [yes] das pistas
       *[no] das gaiolas
    }.
rule45-these = { GENDER($noun, "estes", "estas") } { $noun }
rule45-one-house-first = { $houses } tem os dígitos de 1 a { $highest }, que somam { $each }.
rule45-one-house = { $houses } soma { $each }.
rule45-houses-first = { $houses } têm, cada { GENDER($houses, "um", "uma") }, os dígitos de 1 a { $highest }, então somam { $count } x { $each } = { $total }.
rule45-houses = { $houses } somam { $count } x { $each } = { $total }.
rule45-crossing = Isso conta { $twice } duas vezes, no cruzamento.
rule45-cages-inside = { PLURAL($count, "A", "As") } <base cue>{ PLURAL($count, "gaiola", "gaiolas") }</base> de dentro { PLURAL($count, "soma", "somam") } { $total }.
rule45-cages-inside-houses = { PLURAL($count, "A", "As") } <base cue>{ PLURAL($count, "gaiola", "gaiolas") }</base> dentro de { $there } { PLURAL($count, "soma", "somam") } { $total }.
rule45-cages-covering = { PLURAL($count, "A", "As") } <base cue>{ PLURAL($count, "gaiola", "gaiolas") }</base> que { PLURAL($count, "cobre", "cobrem") } { $there } { PLURAL($count, "soma", "somam") } { $total }.
rule45-cages-covering-part = { SPELL_FEMININE($count) } <base cue>{ PLURAL($count, "gaiola", "gaiolas") }</base> que { PLURAL($count, "cobre", "cobrem") } parte de { $there } { PLURAL($count, "soma", "somam") } { $total }.
rule45-less-placed = Desconte { $placed }, que { PLURAL($count, "fica", "ficam") } do lado de fora: { $rest }.
rule45-placed-inside =
    { $place ->
        [there] Do lado de dentro, { $placed } { PLURAL($count, "vale", "somam") } { $total }.
        [elsewhere]
            { $count ->
                [1] Também fica do lado de dentro { $placed }.
               *[other] Também do lado de dentro, { $placed } somam { $total }.
            }
       *[crossing] { $placed } no cruzamento { PLURAL($count, "entra", "entram") } de novo na conta, com { $total }.
    }
rule45-counted-twice = As casas contam { $twice } duas vezes, mas as gaiolas, só uma.
rule45-leaves = Sobra { $cells } = { $working }.
rule45-outies =
    { COUNT($cells) ->
        [1] Só { $cells } fica do lado de fora, então é { $working }.
       *[other] Só { $cells } ficam do lado de fora, somando { $working }.
    }
rule45-both-sides = { $innies } { PLURAL($innies, "sobra", "sobram") } dentro, e { $outies } { PLURAL($outies, "fica", "ficam") } do lado de fora.
rule45-difference =
    Todas as outras células estão nos dois totais, que diferem em { $working }. { $total ->
        [0] Então { $more } é igual a { $fewer }.
       *[other] Então { $more } vale { $total } a mais que { $fewer }.
    }
rule45-clue = Por { $name }, { $line } = { $total }.
rule45-arrow = Por { $name }, { $line } = { $circle }. Use isso no lugar.
rule45-arrow-less = Por { $name }, { $line } = { $circle } - { $placed }. Use isso no lugar.
rule45-placed = os dígitos colocados

cage-arrangement-rest = Com { $victim }, as outras células precisariam de { $needs }.
cage-arrangement-but = Mas { $reason }.
cage-arrangement-not = { $rests } não dá: { $reason }.
cage-arrangement-twins = O mesmo vale para { $others }, com os mesmos candidatos.
cage-arrangement-question = Tente formar a soma com os candidatos que restam.

blocked-idea =
    { $is_cell ->
        [yes] { $cage } tem de deixar um dígito para { $neighbor }.
       *[no] { $cage } tem de deixar uma combinação para { $neighbor }.
    }
blocked-second-cage = a segunda gaiola
blocked-in-cage = { $ways } na gaiola
blocked-in-first = { $ways } na primeira
blocked-all =
    { COUNT($digits) ->
        [1] o { $digits }
       *[other] os { SPELL(COUNT($digits)) }
    }
blocked-uses-up = { $neighbor } precisa de { $needed }, mas { $taker } usaria { $all } em { $house }.
blocked-takes = { $neighbor } precisa de { $needed }, mas { $taker } tiraria { $all } de lá.
blocked-seen-by-cell = O { $digit } ficaria em { $ours }, que { $cell } vê.
blocked-seen-by-cage = O { $digit } ficaria em { $ours }, à vista de { $theirs }, { PLURAL($theirs, "o único lugar", "os únicos lugares") } da outra gaiola para um { $digit }.
blocked-question = Uma das combinações dela tomaria dígitos de que uma vizinha precisa.
blocked-out = Então { $ways } { PLURAL($ways, "está descartada", "estão descartadas") }.

cage-title-hidden = Gaiola Oculta { $left }
cage-title-whole = Gaiola { $left }
cage-title-rest = Resto da Gaiola { $total }

sum-question = Quais dígitos podem formar essa soma?
combinations-no-other = Nenhum outro dígito serve.
combinations-neither = Nenhuma das duas combinações tem { NOR($unused) }.
combinations-none = Nenhuma combinação tem { NOR($unused) }.

cage-hidden = a gaiola oculta { $total } de { $head }
    .gender = feminine

innies-name =
    { $is_inside ->
        [yes] Internas
       *[no] Externas
    }
single-innie-name =
    { $is_inside ->
        [yes] Interna Única
       *[no] Externa Única
    }

last-cell-question = Só falta uma célula nela.

overlap-nudge = Em { $house }, todos os lugares que restam para um dígito ficam em uma só gaiola.
overlap-needs = { $house } precisa de { $needed }, que só { PLURAL($needed, "cabe", "cabem") } em { $spots }, dentro de { $cage }. Então essa gaiola tem de conter { $needed }.
overlap-no-repeat = Uma gaiola não repete dígitos, então as células dela fora de { $house } não podem ser { $those }.
overlap-lacks = { $ways } não { PLURAL($ways, "tem", "têm") } { NOR($digits) }.

parity-question = Quais células dela são ímpares, e quais são pares?
parity-known =
    { $cells } só { PLURAL($cells, "tem", "têm") } candidatos { $is_odd ->
        [yes] ímpares
       *[no] pares
    }.
parity-reason =
    { $count ->
        [0] Sem dígitos ímpares
        [1] Com um dígito ímpar
       *[other] Com { SPELL($count) } dígitos ímpares
    }, essas células somam um número { $is_part_odd ->
        [yes] ímpar
       *[no] par
    }. O total, { $total }, é { $is_total_odd ->
        [yes] ímpar
       *[no] par
    }, então { $last } tem de ser { $is_last_odd ->
        [yes] ímpar
       *[no] par
    }.

preparatory-purpose = Nenhum candidato sai ainda, mas isso vai ajudar a restringir { $cells }.

look-at = Olhe para { $what }.
cage-full = { $named } tem { SPELL_FEMININE($side) } células, então contém os dígitos de 1 a { $side }, que somam { $total }.
cage-found-earlier = Já encontramos { $cage }: { $sum }.
cage-a-hidden = uma gaiola oculta
cage-it = ela
cage-rest = O resto de { $named } soma { $working }.
cage-one-cell = { $named } tem uma só célula, então { $sum }.
cage-size = { $named } tem { SPELL_FEMININE($size) } células.
cage-working =
    { COUNT($open) ->
        [1] { $cage } já tem { $held }, então { $open } é { $working }.
       *[other] { $cage } já tem { $held }, então as { SPELL_FEMININE(COUNT($open)) } células vazias somam { $working }.
    }
cage-may-repeat = Estas células não se veem todas, então um dígito pode se repetir.
cage-the-cage = a gaiola
cage-this-hidden = esta gaiola oculta
cage-that-total = esse { $total }
cage-they = elas
cage-limit-blocked = sem { NOR($absent) }, por causa de { $blockers }
cage-limit-absent = sem o candidato { NOR($absent) }
cage-must-be = { $subject } { PLURAL($subject, "tem", "têm") } de ser { $available }.
cage-limited = { $limits }, { $claim }
cage-no-repeats = sem repetições
a-noun = { A($noun) }
cage-all-see = células que se veem
cage-no-repeats-in = sem repetições em { $place }
cage-struck = { $ways } já { PLURAL($ways, "foi descartada", "foram descartadas") }.
cage-but-leaves = Mas { $reason }, então resta { $left }.
cage-misfit = { $ways } não { PLURAL($ways, "serve", "servem") }: { $reason }.
that-leaves = Resta { $left }.
cage-leaves-without = Resta { $left }, sem { NOR($lost) }.

relation-cage = { $cage } exige { $sum }
relation-known = Já vimos que { $sum }
relation-rule = Pela regra do { $total }, { $sum }

split-rest =
    O resto de { $whole } é { $rest } = { $working }{ $is_for_later ->
        [yes] , o que usaremos depois.
       *[no] .
    }
split-without =
    Sem { $known }, sobra { $rest } = { $working }{ $is_for_later ->
        [yes] , o que usaremos depois.
       *[no] .
    }
split-hidden-cage = a gaiola oculta { $cells }
split-take = Considere { $cells } = { $total }.
split-question = Você já sabe o total de uma parte dela.

killer-subset-naked-count = São { $shares }, o que esgota { $digits }. Nenhuma gaiola pode ficar com mais que a sua parte, e não sobra nada para o resto de { $house }.
killer-subset-hidden-count = Há lugar para { $shares }, o número exato para { $digits }. Então cada gaiola ou célula tem de ficar com toda a sua parte.
must-be = { $cells } { PLURAL($cells, "tem", "têm") } de ser { $digits }.
killer-subset-out =
    Em { $cage }, { $out } { $is_naked ->
        [yes] passaria da sua parte
       *[no] não chegaria à sua parte
    }.
killer-subset-naked-cell = { $cell } só pode ser { $options }, então fica com um.
killer-subset-hidden-cell = { $cell } é uma só célula, então fica com no máximo um dos dígitos { $digits }.
killer-subset-one-digit =
    { $is_naked ->
        [yes] o { $among }
       *[no] no máximo o { $among }
    }
killer-subset-some-digits =
    { $is_naked ->
        [yes] pelo menos
       *[no] no máximo
    } { SPELL($share) } dos dígitos { $among }
killer-subset-takes =
    { $count ->
        [1] Então { $cage } fica com { $amount }.
       *[other] Em todo caso, { $cage } fica com { $amount }.
    }
killer-subset-this-cage = esta gaiola
killer-subset-uncounted = As células dela em { $house } não têm o candidato { NOR($digits) }.
killer-subset-name =
    { $count ->
        [2] Par Killer
        [3] Trio Killer
       *[other] Quarteto Killer
    }
killer-subset-hidden-name =
    { $count ->
        [2] Par Killer Oculto
        [3] Trio Killer Oculto
       *[other] Quarteto Killer Oculto
    }
killer-subset-nudge = Em { $house }, gaiolas e células têm de repartir { SPELL($count) } dígitos entre si.
killer-subset-naked-opening = Em { $house }, { $digits } aparecem uma vez cada. Conte quem precisa deles.
killer-subset-hidden-opening = { $house } precisa de { $digits }, que só cabem em { $cells }. Conte quem pode ficar com eles.
killer-subset-gist = Em { $house }, { $digits } já têm dono.

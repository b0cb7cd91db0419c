fish-sashimi-name = { $size } Sashimi
fish-franken-name = { $size } Franken
fish-mutant-name = { $size } Mutante
fish-finned-name = { $fish } com Barbatana

fish-line-or-box = { PLURAL($count, "fileira ou bloco", "fileiras ou blocos") }
    .gender = feminine
fish-every-fin = { PLURAL($count, "a barbatana", "todas as barbatanas") }

fish-either-diagonal = { $one }, ou { $other }
fish-nudge =
    Em { $base }, { $has_fins ->
        [yes] quase todos
       *[no] todos
    } os lugares de um dígito se alinham em { SPELL_FOR($count, $noun) } { $noun }.
fish-idea = A ideia é uma contagem: { SPELL_FOR($count, $noun) } { $noun } precisam de { $needed } cada, e { $needed } em { $tried } não deixaria espaço para todos.
fish-base =
    { $base } precisam, cada { GENDER($base, "um", "uma") }, de um { $digit }, e só têm estes lugares para ele.
    { $places }
fish-cover = Todos esses lugares se alinham em { $cover }. São só { SPELL_FOR($count, $noun) } { $noun } para { SPELL($count) } dígitos { $digit }.
fish-cover-with-fins = Esses lugares ficam em { $cover }, exceto { $fin }, que { PLURAL($fin, "é chamada de barbatana", "são chamadas de barbatanas") }.
fish-inner-fin = um { $digit } em { $cell } serviria para { $houses } ao mesmo tempo, e estragaria a conta.
fish-set-aside =
    Deixe de lado { $fin }, que { PLURAL($fin, "é chamada de barbatana", "são chamadas de barbatanas") }. { $reasons }
    Os outros lugares ficam todos em { $cover }.
fish-gist =
    Os { $digit } de { $base } ficam em { $cover }{ $fins ->
        [0] .
        [1] , fora a barbatana.
       *[other] , fora as barbatanas.
    }
fish-mixed-gist =
    { SPELL_FEMININE($count) } casas precisam de um { $digit }, e o recebem em outras { SPELL_FEMININE($count) }{ $fins ->
        [0] .
        [1] , fora a barbatana.
       *[other] , fora as barbatanas.
    }
fish-sashimi = Sem { PLURAL($count, "a barbatana", "as barbatanas") }, { $house } ficaria com um só lugar. Um peixe assim se chama sashimi, e funciona do mesmo jeito.
fish-corners = Os dois dígitos { $digit } não podem ficar { GENDER($noun, "no mesmo", "na mesma") } { $noun }, então ocupam <focus>cantos</focus> opostos: ou { $ways }.
fish-x-wing-reason = De qualquer forma, { $cover } têm o seu { $digit } em { $base }, e não podem ter outro.
fish-no-fin = Se { PLURAL($count, "a barbatana não é", "nenhuma barbatana é") } { $digit }, os dois dígitos { $digit } ficam em { $noun } diferentes: { $ways }. Assim não sobra { $digit } em { $houses } para { NOR($victims) }.
fish-fin-in-unit = em { $unit } com { $fins }
fish-fin-in-sight = à vista de { $fins }{ $how }
fish-with-fin = Se { PLURAL($count, "a", "uma") } barbatana é { $digit }, { $victims } também não { PLURAL($victims, "pode", "podem") } ser { $digit }, por { PLURAL($victims, "estar", "estarem") } { $through }.
fish-finned-reason = Com ou sem barbatana, o resultado é o mesmo.

fish-claim = Os { SPELL($count) } dígitos { $digit } ficam em { SPELL($count) } de <focus>estes { SPELL($corners) } cantos</focus>. Dois deles nunca ficam { GENDER($noun, "no mesmo", "na mesma") } { $noun }, então eles ocupam { GENDER($noun, "os", "as") } { SPELL_FOR($count, $noun) } { $nouns }.
fish-finned-claim = Um { $fish } comum tiraria o { $digit } do resto de { $cover }. Este só o tira das células que também veem { $fins }: { $victims }.
fish-trial = Para ver por quê, suponha que { $tried } fosse { $digit }.
fish-trial-rules-out = Isso elimina { $lost }, que ela vê.
fish-starved = { $house } fica então sem lugar para o seu { $digit }: uma contradição.
fish-places-left =
    Restam estes lugares.
    { $places }
fish-shortage = Esses lugares ficam todos em { $room }, onde o { $digit } só cabe { SPELL_FEMININE($fitting) } { PLURAL($fitting, "vez", "vezes") }. Mas { $base } precisam dele { SPELL_FEMININE($needed) } vezes: uma contradição.
fish-mixed-shortage =
    Nenhum lugar está em duas dessas listas, então o { $digit } tem de aparecer { SPELL_FEMININE($needed) } vezes. Mas os lugares ficam todos em { $room }, onde ele só cabe { SPELL_FEMININE($fitting) } { PLURAL($fitting, "vez", "vezes") }: uma contradição.
    { $places }
fish-others =
    A mesma conta falha para { $others }: um { $digit } ali ocuparia { $houses }{ $has_fins ->
        [yes] , e eliminaria { $fins }.
       *[no] .
    }

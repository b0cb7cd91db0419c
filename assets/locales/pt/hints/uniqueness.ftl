avoidable-name = Retângulo Evitável Tipo { $number }
avoidable-nudge = O sudoku tem só uma solução, e não há dígito inicial em { NOR($cells) }. O que essas células precisam evitar?
avoidable-rectangle = { $cells } formam um retângulo, com duas células em cada { $units } que ele toca.
avoidable-no-givens = Nenhum canto é um dígito inicial: { $placed } foram colocados durante o jogo.
the-placed = o { $placed }
avoidable-were = { $cell } fosse { $digit }
avoidable-swap = Se { $supposed }, você poderia trocar { $digits } nos quatro cantos e obter uma segunda solução. O sudoku tem só uma, então isso é uma contradição.

bug-nudge = Conte os candidatos de cada uma de <focus cue>as células vazias</focus>. Uma é diferente das outras.
bug-exception = Toda célula vazia tem dois candidatos, menos { $cell }, que pode ser { $digits }.
bug-three-places = { $row } tem três lugares para o seu { $digit }: { $spots }. Sem o de { $cell }, todo candidato apareceria exatamente duas vezes em cada { $units }.
bug-suppose = Suponha que { $cell } não é { $digit }. Pegue uma solução e, em cada uma destas células, troque o dígito pelo outro candidato. Cada dígito apenas passa para o seu outro lugar em cada { $units }, o que dá uma segunda solução.
bug-reason = O sudoku tem só uma, então isso é uma contradição: { $cell } é { $digit }.

deadly-nudge = O sudoku tem só uma solução. O que { $cells } precisam evitar?
deadly-shape =
    { $cells } formam um { $is_rectangle ->
        [yes] retângulo
       *[no] ciclo
    }, com duas células em cada { $units } que ele toca. { $has_marks ->
        [yes] Cada célula poderia ser { $digits }.
       *[no] Olhando só as células preenchidas, cada uma poderia ser { $digits }.
    }
deadly-swap = Se elas só tivessem { $digits }, você poderia trocar os dois dígitos e obter uma segunda solução. O sudoku tem só uma, então isso não pode acontecer.

rectangle-name =
    { $is_rectangle ->
        [yes] Retângulo Único Tipo { $number }
       *[no] Ciclo Único Tipo { $number }
    }

rectangle-gist = { $cells } não podem ser todas { $digits }.
so-cannot-be = Então { $cells } não { PLURAL($cells, "pode", "podem") } ser { NOR($digits) }.
rectangle-subset = Isso é uma célula de { $house } que tem de ser { $extras }. { GENDER($noun, "No mesmo", "Na mesma") } { $noun }, { $partners } só { PLURAL($partners, "pode", "podem") } ser { $own }.
rectangle-other-cell = Nenhuma outra célula de { $house } pode ter um deles.
rectangle-watcher = Nenhuma célula que veja { $cells } pode ter um deles.
rectangle-used-up = São { SPELL_FEMININE($count) } células para os { SPELL($count) } dígitos { $all }, que assim ficam todos usados.
rectangle-locked = Então uma das células { $guardians } é { $digit }. Se a outra fosse { $other }, { $contradiction }
rectangle-diagonal = Se { $tried } fosse { $digit }, { $bare } seriam ambas { $other }, e { $lines } precisaria do seu { $digit } em { $opposite }.
rectangle-diagonal-reason = Aí { $contradiction } O mesmo acontece se { $opposite } for { $digit }.
rectangle-hidden = Se { $corner } fosse { $other }, o { $digit } ficaria em { $sides }. { $opposite } vê as duas, então seria { $other }.
rectangle-hidden-reason = Aí { $contradiction }
rectangle-guardians = { $bare } só { PLURAL($bare, "pode", "podem") } ser { $digits }. Cabe a { $guardians } ter outro dígito, que só pode ser { $extras }.
rectangle-contradiction = as { SPELL_FEMININE($count) } células teriam só { $digits }: uma contradição.

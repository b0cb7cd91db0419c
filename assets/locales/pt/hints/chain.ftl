link-lone-cell = { $options }. Ela vê o { $digit } em { $cells }{ $how }, então { $result }.
link-gist = Se { $supposed }, então { $result }.
link-house = { $house } só tem mais { SPELL($count) } { PLURAL($count, "lugar", "lugares") } para { $needed }, então { $result }.
link-cage = Toda combinação que resta para { $cage } tem { $needed }. A gaiola só tem mais { SPELL($count) } { PLURAL($count, "lugar", "lugares") } para ele, então { $result }.
link-cell = { $options }, então é { $digit }.
link-set = { $named }, em { $home }, só podem ser { $digits }.
link-set-result = o { $digit } só pode ficar em { $places }
link-set-reason =
    Sem lugar para { NOR($lost) }, estas { SPELL_FEMININE($count) } células só têm { $left }, e precisam { $count ->
        [2] dos dois
       *[other] de todos
    }. { $result }.
link-fish = As células de um grupo se veem, então ele recebe no máximo um { $digit }. Para os { SPELL($count) } dígitos { $digit } agora só restam { SPELL($count) } grupos, um para cada, então { $result }.
link-in-particular = Em particular, { $denied }.
link-same-cell = Sendo { $digit }, { $denied }.
link-seen = Então { $denied }: { PLURAL($count, "ela", "elas") } { $sees }.

link-fish-groups = { $lines } precisam, cada uma, de um { $digit }. Os lugares para ele formam { SPELL($count) } grupos: { $groups }.

chain-x-loop = Ciclo X
chain-x-advice = Siga um dígito pelas casas em que ele só tem dois lugares.
chain-xy-loop = Ciclo XY
chain-xy-advice = Siga células de dois candidatos, em que cada uma decide a seguinte.
chain-alternating-loop = Ciclo Alternado
chain-alternating-advice = Siga uma cadeia por células de dois candidatos e dígitos com dois lugares.
chain-grouped-loop = Ciclo com Grupos
chain-grouped-advice = Siga uma cadeia em que os lugares de um dígito no mesmo bloco e fileira contam como um só.
chain-sets-loop = Ciclo com Conjuntos
chain-sets-advice = Siga uma cadeia que passa por algumas células com um dígito de sobra.

link-pair-beside = Ao lado desse { $digit }, { $result }
link-pair-one-partner = A esse { $digit } só resta um parceiro, então { $result }
link-pair-no-partner = um { $digit } em { $cells } não tem outro parceiro, então { $result }
link-pair = Considere { $one } e { $other }: { $rule }. { $why }.

chain-sums-name = Cadeia por Somas
chain-sums-advice = Siga uma cadeia que passa por uma soma, em que um dígito decide outro.
chain-fish-name = Cadeia por um Peixe
chain-fish-advice = Siga uma cadeia que passa por fileiras que são quase um X-Wing ou um Swordfish.
chain-clues-name = Cadeia por Pistas
chain-clues-advice = Siga uma cadeia que passa entre duas células ligadas por uma regra.

cells-are-not = { $cells } não { PLURAL($cells, "é", "são") } { $digit }
chain-sees-all = { PLURAL($cells, "vê", "veem") } todas essas células{ $how }
chain-sees = { PLURAL($cells, "vê", "veem") } { $others }{ $how }

remote-pair-second = { $cell } vê { $before }{ $how }, então fica com o outro dígito.
remote-pair-same = { $cell } vê { $before }{ $how }, então volta a ser igual a { $first }.
remote-pair-different = { $cell } vê { $before }{ $how }, então é diferente de { $first }.
remote-pair-nudge = Várias células têm os mesmos dois candidatos que { $start }. Siga-as, de uma para a outra.
remote-pair-idea = { $cells } só podem ser { $low } ou { $high }. A ideia é mostrar que { $start } e { $last } são diferentes, pois { $in_sight }.
remote-pair-gist = Ao longo do caminho, as células alternam entre { $low } e { $high }.
remote-pair-reason = Então { $first } e { $last } têm, juntas, { $low } e { $high }. { $in_sight }, então ali não cabe { NOR($digits) }.

chain-start = Comece por { $start }.
chain-idea = A ideia é mostrar que { $idea }.
chain-suppose-not =
    Se { $claim }, está provado. Então suponha que <off cue>{ $count ->
        [1] não é
       *[other] nenhuma é
    }</off>.
chain-since = { $claim }, pois { $in_sight }
chain-or-digit = { $claim } ou { $digit }
chain-or-else = { $one }, ou então { $other }
chain-either-rules-out = { $claim }. Qualquer dos casos elimina { $harm }
chain-false-idea = A ideia é mostrar que um { $digit } em { $victims } leva a uma contradição.
chain-contradiction = Mas tínhamos suposto que { $claim }. Isso é uma contradição.
chain-seen-contradiction = Mas tínhamos suposto que { $claim }, e { $victims } { $sees }. Isso é uma contradição.
chain-true-idea = A ideia é mostrar que { $claim }, pois qualquer outra coisa leva a uma contradição.
chain-proven = Mas tínhamos suposto que { $claim }. Isso é uma contradição, então { $result }.
chain-loop-idea = A ideia é que <focus cue>estes candidatos</focus> formam um ciclo, que só pode ser preenchido de duas formas.
chain-closes = Isso fecha o ciclo.
chain-loop-gist = O ciclo só pode ser preenchido de duas formas, então cada elo tem uma ponta verdadeira.
chain-reversed = Se, ao contrário, { $first }, então { $last }, e assim por diante, de trás para a frente, com cada passo invertido. Há duas formas: ou valem todos os candidatos <on cue>confirmados</on> acima, ou todos os <off cue>descartados</off>.
chain-either-way = De qualquer forma, { $reason }
chain-loop-set = De qualquer forma, { $set } ficam sem { $one } ou { $other }, então usam { $used }. Isso elimina { $victims }.
suppose = Suponha que { $claim }.
chain-two-digits = { $cells } é { $own }, e não pode ser { NOR($lost) }.
chain-is-or-sees = { $cell } ou é { $own }, ou vê um { $seen } em { $cells }{ $how }, e não pode ser { NOR($seen) }.

link-partner-denied = { $statement }. { $wanted } em { $to } exigiria { $needed } em { $from }, então { $result }.
link-partner = { $statement }. O { $from } significa que { $result }.
link-with-digit = Com esse { $digit }
link-without-digit = Sem lugar para um { $digit }
link-ways-lack =
    { $count ->
        [1] Ela não tem { $digit }, então { $result }.
       *[other] Nenhuma delas tem { $digit }, então { $result }.
    }
link-ways-have = { PLURAL($count, "Ela", "Cada uma") } tem um { $digit }, que só pode ficar em { $places }.
link-ways = { $premise }, { $relation } só pode ser { $listed }.
link-first-sums = Primeiro, { PLURAL($count, "uma soma", "algumas somas") } de que vamos precisar.

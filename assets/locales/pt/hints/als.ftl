they-share = dividem { $home }
are-related = estão { $relation }
aligned-same-digit = Não pode ser { $digit } também: as duas células { $why }.
aligned-witness = Não pode ser { $other }: { $witness } só pode ser { $options }. Ela vê { $both }, então ficaria sem nada.
aligned-nudge = Liste os pares de dígitos que { $both } poderiam ter. Qual deixaria outra célula sem dígito?
aligned-question = Olhe para { $both } em conjunto. Se { $cell } fosse { $digit }, o que { $partner } poderia ser? Os candidatos dela são { $digits }.
aligned-gist = Se { $cell } fosse { $digit }, o que { $partner } poderia ser?
aligned-reason = Então { $supposed } em { $cell } deixa { $partner } sem dígito: uma contradição.

als-loop-name = Ciclo de ALS
als-chain-advice = Siga conjuntos de células com um dígito de sobra, em que cada um decide o seguinte.

als-xy-loop-name = Ciclo ALS-XY-Wing
als-xy-advice = Procure três conjuntos de células, cada um com um dígito de sobra, em que cada um decide o seguinte.

sue-de-coq-nudge = Comece <base cue>onde { $line } cruza { $block }</base>. Junte células de cada casa até ter tantas células quanto dígitos.
sue-de-coq-idea = A ideia: <base cue>{ SPELL_FEMININE($count) } células de { $line } e de { $block }</base> têm o número exato de dígitos para preenchê-las, então usam todos.
sue-de-coq-core = { $core } ficam tanto em { $line } quanto em { $block }. Elas só podem ter { $digits }.
sue-de-coq-flank = De { $house }, junte { $cells }, só com os candidatos { $digits }.
sue-de-coq-twice = { PLURAL($twice, "Resta", "Restam") } { $twice }, que { PLURAL($twice, "pode", "podem") } aparecer duas vezes: uma em { $line } e outra em { $block }.
sue-de-coq-no-repeats = Nestas { SPELL_FEMININE($count) } células, todo lugar para { $line_digits } fica em { $line }, e todo lugar para { $block_digits } fica em { $block }. Então nenhum desses dígitos pode se repetir.
sue-de-coq-count =
    As { SPELL_FEMININE($count) } células precisam de { SPELL($count) } dígitos, e só há { SPELL($count) }: { $all }{ $has_twice ->
        [yes] , contando { $twice } duas vezes.
       *[no] .
    } Todos eles são usados.
sue-de-coq-gist = As { SPELL_FEMININE($count) } células usam todos estes: { $all }.
sue-de-coq-victims = Então { $house } recebe { $digits } destas células, e não de { NOR($victims) }.

als-xz-see-each-other = se veem{ $how }
als-xz-link =
    { $is_second ->
        [yes] Também não podem usar { $digit } ao mesmo tempo.
       *[no] Os dois conjuntos não podem usar { $digit } ao mesmo tempo.
    } O primeiro só pode tê-lo em { $first }, e o segundo, só em { $second }. Essas células { $why }.
als-xz-single = Então um dos conjuntos fica sem o { $x } e tem de usar todos os seus outros dígitos. Seja qual for, ele usa { $digits }.
als-xz-single-gist = Um dos dois conjuntos fica sem o { $x }, e por isso usa { $digits }.
als-xz-double = Cada conjunto só pode deixar de fora um dígito. Então um fica com o { $x }, o outro com o { $y }, e os dois usam todos os seus outros dígitos.
als-xz-double-gist = Os dois conjuntos repartem { $x } e { $y }, e usam todos os seus outros dígitos.
als-xz-uses = { $set } usa o seu { $digit }, então { $result }
so-sentences = Então { $rest }
als-xz-double-name = ALS-XZ de Elo Duplo
als-xz-nudge = Há um dígito de sobra em { $set }. Encontre um segundo conjunto assim que dispute um dígito com ele.
als-xz-idea = A ideia: dois conjuntos de células têm, cada um, um dígito de sobra, e disputam um dígito. O conjunto que ficar sem ele tem de usar todos os outros.

blossom-try-cell = Teste cada candidato de { $cells } nas células que ele vê.
blossom-try-house = Teste cada lugar de um dígito de { $house } nas células que ele vê.
blossom-try-set = Teste cada dígito de { $cells } nas células que ele vê.
blossom-same-result = Todos eliminam a mesma coisa.
blossom-idea = A ideia: há poucos casos possíveis, e cada um deles elimina o { $victims }.
blossom-cell-stem = { $cells } tem de ser { $digits }
blossom-house-stem = { $house } tem de ter o seu { $digit } em { $places }
blossom-set-stem = { $cells } se veem e só podem ter { $digits }. Só dois desses dígitos ficam de fora.
blossom-set-claim = Então pelo menos um dos dígitos { $three } é usado ali
blossom-each-case = { $claim }. Veja um caso de cada vez.
blossom-denial = Se { $case } é { $digit }, então { $lost } não { PLURAL($lost, "pode", "podem") } ser { $digit }, pois elas estão { $link }.
blossom-petal = { $set } não têm outro lugar para um { $digit }, e têm de usar todos os seus outros dígitos. Então { $result }.
blossom-direct-case = O caso que falta é { $cells } ser { $digit }. Em todos os casos, { $result }.
blossom-other-digit-case = Se { $cell } é { $other }, não é { $digit }. Em todos os outros casos, { $result }.
blossom-every-case = Em todos os casos, { $result }.
blossom-gist = Seja qual for o caso, { $result }.
blossom-reason = { $victims } { PLURAL($victims, "vê", "veem") } esse { $digit } onde quer que ele fique, e não { PLURAL($victims, "pode", "podem") } ser { $digit }.

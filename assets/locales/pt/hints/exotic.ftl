fireworks-cross = { $lines } se cruzam em { $corner }, em { $block }. Fora { GENDER($noun, "desse", "dessa") } { $noun }, elas só podem ter { $digits } em { $wings }.
fireworks-corner = Se um desses dígitos não está em nenhuma das duas células, as duas fileiras precisam dele dentro de { $block }. { A($noun) } só o tem uma vez, então ele fica em { $corner }, a única célula das duas fileiras.
fireworks-places = Então cada um dos dígitos { $digits } está em { $cells }.
fireworks-name =
    { $count ->
        [1] Fogos Triplos
       *[other] Fogos Quádruplos
    }
fireworks-nudge = Siga { $lines } para fora do bloco em que se cruzam. Vários dígitos escapam para as mesmas células.
fireworks-idea = A ideia: { $digits } têm de ficar em <focus cue>estas { SPELL_FEMININE($count) } células</focus>, o que não deixa lugar nelas para outro dígito.
fireworks-reason = São { SPELL($count) } dígitos para as { SPELL_FEMININE($count) } células { $cells }, então elas não têm mais nada.

sk-loop-arm = { $arm } só { PLURAL($arm, "tem", "têm") } { $digits }. Conte { $counted } com { $line }.
sk-loop-rest = Conte o resto, { $digits }, com { $block }.
labelled = { $label }: { $value }.
sk-loop-supply = { A($noun) } só tem cada dígito uma vez, então { $digits } preenchem no máximo { SPELL_FEMININE($supply) } células.
sk-loop-counted = os dígitos contados com { A($noun) }
sk-loop-trial = Suponha que { $cell } fosse { $digit }. Então { $house } não poderia dar o seu { $digit } ao anel, que teria { $digit_count } dígitos para { $cell_count } células: uma contradição.
sk-loop-nudge = <focus cue>{ SPELL_FEMININE($count) } células</focus> em { $blocks } formam um anel. Conte os dígitos que poderiam preenchê-las.
sk-loop-idea =
    <focus cue>{ SPELL_FEMININE($count) } células</focus> em { $blocks } formam um anel.
    A ideia: as quatro fileiras e os quatro blocos dele têm o número exato de dígitos para preenchê-lo, e não podem ceder nenhum.
sk-loop-total = O anel não tem outros candidatos, e { $from_lines } + { $from_boxes } é a conta exata para as suas { SPELL_FEMININE($count) } células.
sk-loop-gist = O anel tem o número exato de dígitos para as suas { SPELL_FEMININE($count) } células.
sk-loop-reason = Então, nessas fileiras e blocos, os dígitos contados ficam dentro do anel, e em nenhum outro lugar.

exocet-placed = { $cell } (já é { $digit })
exocet-no-places = Essas células de fora não têm lugar para { $needed }.
exocet-places =
    Nessas células de fora, os <fin cue>lugares para { $needed }</fin> ficam todos em { $cover }, com espaço só para { SPELL($count) }.
    { $list }
exocet-inside = São necessários três, e no máximo dois cabem fora. Então cada um dos dígitos { $digits } fica em uma de <second cue>as nove células em que { $crosses } cruzam { $band }</second>.
exocet-seen = Pegue um dos dois dígitos que ficam na base. Ele não pode estar em { NOR($seen) }, que dividem { $houses } com a base.
exocet-already = { $cell } já é { $value }.
exocet-companions =
    Nem pode estar em { $cells }.
    { $list }
exocet-targets = Restam <focus cue>os alvos, { $targets }</focus>. A base tem dois dígitos diferentes, e cada um precisa de um alvo, então os alvos têm exatamente esses dois.
exocet-unmatched = Nenhum dos alvos pode ser { NOR($digits) }, então a base também não.
exocet-nudge = Os dois dígitos que ficarem em { $base } têm de reaparecer em duas células específicas de { $band }.
exocet-idea =
    { $base } têm dois dos dígitos { $digits }. Vamos chamá-las de base.
    A ideia: esses mesmos dois dígitos têm de reaparecer em { $targets }, os alvos.
exocet-crosses = { $crosses } passam pelos alvos e ao lado da base. Juntas, precisam de três de cada dígito. Conte quantos cabem em <second cue>as células delas fora de { $band }</second>.
exocet-gist = { $targets } têm os mesmos dois dígitos que { $base }.
exocet-target-digits = Um alvo só pode ser { $digits }, como a base.

tridagon-gist = Não dá para preencher as doze células só com { $digits }.
tridagon-guardians = Os quatro casos falham, então uma das doze tem outro dígito. Só pode ser { $extras }, em { $guardians }.
tridagon-nudge = Em cada um de { $blocks }, <focus cue>três células</focus> em diagonal têm quase os mesmos candidatos. Três dígitos bastariam para todas?
tridagon-idea =
    A ideia: os dígitos { $digits } não bastam para preencher <focus cue>estas doze células</focus>.
    { $list }
tridagon-extras = Fora <fin cue>{ $extras } em { $guardians }</fin>, elas não têm outros candidatos além de { $digits }.
tridagon-suppose = Suponha que as doze só tivessem { $digits }. Cada bloco usaria os três. Seja qual for a ordem em { $first }, vamos chamá-los de { $letters }.
tridagon-cases = Duas formas para cada bloco dão quatro casos. Tente preencher { $last } em cada um.
tridagon-neighbor =
    { $block } fica nas mesmas { $lines } que { $other }, então { $barred }.
    De cima para baixo, resta { $one_way } ou { $other_way }.
tridagon-case = Caso { $number }: { $upper } em { $upper_block } e { $lower } em { $lower_block }.
tridagon-sees = { $cell } vê { $one } em { $above } e { $other } em { $beside }.
tridagon-contradiction = As duas teriam de ser { $letter }, no mesmo bloco: uma contradição.

hidden-fits = O { $digit } só cabe em { $spots }.
hidden-blockers = <base cue>{ PLURAL($blockers, "o", "os dígitos") } { $digit } de { $blockers }</base> { PLURAL($blockers, "elimina", "eliminam") } as outras células.
hidden-nudge = { SPELL($count) } dos dígitos que faltam em { $house } só cabem nas mesmas { SPELL_FEMININE($count) } células.
hidden-question = { $house } ainda precisa de { $digits }. Onde eles podem ficar?
hidden-reason = Então { $digits } têm de ocupar as { SPELL_FEMININE($count) } células { $cells }. Não há lugar ali para outro dígito.

naked-clears = Então <target cue>o resto de { $unit }</target> não pode ter { NOR($either) }.
naked-clears-too = As { SPELL_FEMININE($count) } células também estão em { $unit }, então <target cue>o resto de { $unit }</target> não pode ter { NOR($either) }.
naked-seen = { $left } { PLURAL($left, "vê", "veem") } cada uma das { SPELL_FEMININE($count) } células, { $how }, e por isso não { PLURAL($left, "pode", "podem") } ser { NOR($either) }.
naked-nudge = { SPELL_FEMININE($count) } células de { $home } têm de repartir os mesmos { SPELL($count) } dígitos.
naked-look = Olhe os candidatos de { $home }, onde nenhum dígito pode aparecer duas vezes.
naked-pair =
    { $these } só podem ser { $one } ou { $other }.
    Se uma é { $one }, a outra é { $other }. De qualquer forma, elas usam os dois dígitos.
naked-larger =
    { $these } não têm outros candidatos além de { $digits }.
    { SPELL_FEMININE($count) } células precisam de { SPELL($count) } dígitos diferentes, então elas usam todos os { SPELL($count) }.

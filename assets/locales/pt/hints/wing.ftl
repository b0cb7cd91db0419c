pincers-ends =
    Então { $ends } tem de ser { $digit }.
    { $victims } { PLURAL($victims, "vê", "veem") } essas { SPELL_FEMININE(COUNT($ends)) } células, { $how }.
pincers-gist = { $ends } tem de ser { $digit }.
pincers-reason = Onde quer que esse { $digit } fique, { $victims } o { PLURAL($victims, "vê", "veem") }, e por isso não { PLURAL($victims, "pode", "podem") } ser { $digit }.
pincers-arm = Se { $name } é { $supposed }, { $wing } não pode ser { NOR($lost) }, pois as duas estão { $relation }. Então { $wing } é { $digit }.
pincers-last-case = O único outro caso é { $name } ser { $digit }.

wing-gist = O pivô, { $pivot }, é { $options }.
wing-pivot = o pivô
wing-nudge = Teste cada candidato de { $pivot }, e observe as células de dois candidatos por perto.
wing-call-wings =
    Ela vê duas células que podem ser { $digit }. Vamos chamá-las de <focus cue>asas</focus>.
    { $wings }
wing-call-pivot = { $pivot } só pode ser { $options }. Vamos chamá-la de pivô.

w-wing-nudge = { $wings } têm os mesmos dois candidatos. Procure uma { $any_house } que ligue as duas.
w-wing-pair = { $wings } só podem ser { $options }.
w-wing-bridge = { $house } só tem dois lugares para o seu { $link }: { $spots }.
has-its-digit-in = { $house } tem o seu { $digit } em { $spots }.

wxyz-nudge = { $three } têm, juntas, só quatro candidatos. Uma quarta célula tem dois deles.
wxyz-trio = Em { $unit }, { $three } têm, juntas, só { $digits }. Elas usam três desses quatro dígitos.
wxyz-case = Se { $wing } é { $supposed }, isso elimina { $lost }, { PLURAL($lost, "o único lugar", "os únicos lugares") } para um { $choice } nas três células. Elas então têm de usar { $rest }.
wxyz-gist = { $cells } têm, juntas, { $digits }.
wxyz-loop = De qualquer forma, uma das quatro células é { $digit }: { $spots }. { $victims } { PLURAL($victims, "vê", "veem") } todos esses lugares.

sees-all =
    { $victims } { PLURAL($victims, "vê", "veem") } { $count ->
        [1] essa célula
        [2] as duas
       *[other] todas elas
    }{ $how }
set-introduction = Em { $home }, { $set } só podem ter { $digits }. São { SPELL($digit_count) } dígitos para { SPELL_FEMININE($cell_count) } células, então só um dígito fica de fora.
somewhere-in = há um { $digit } em { $places }. { $sees_all }, o que elimina o { $digit }.

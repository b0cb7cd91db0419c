pointing-name =
    { $count ->
        [2] Par Apontador
        [3] Trio Apontador
       *[other] Apontador
    }
claiming-name =
    { $count ->
        [2] Par Reivindicador
        [3] Trio Reivindicador
       *[other] Reivindicação
    }
pointing-nudge = Em { $base }, todos os lugares que restam para um dígito ficam em { GENDER($shape, "um", "uma") } só { $shape }.
pointing-needs = { $base } ainda precisa de um { $digit }.
pointing-fits =
    Esse { $digit } só cabe em { $spots }, { COUNT($spots) ->
        [2] ambas
       *[other] todas
    } em { $cover }.
pointing-clears = De qualquer forma, { $cover } recebe ali o seu { $digit }. Então <target cue>o resto de { $cover }</target> não pode ter outro.
pointing-watched-nudge = Uma célula fora de { $base } vê todos os lugares que restam ali para um dígito.
pointing-watched-needs = { $base } ainda precisa de um { $digit }, que só cabe em { $spots }.
pointing-watched-sees =
    { $victim } vê { $count ->
        [2] as duas
       *[other] todas elas
    }.
pointing-watched-shares = Ela divide { $unit } com { $seen }.
pointing-watched-move = Ela está a um { $noun } de { $seen }.
pointing-watched-reason = Onde quer que esse { $digit } fique, { $victims } o { PLURAL($victims, "vê", "veem") }.

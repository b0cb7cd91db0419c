forcing-take-pair = Considere { $cells }: { $rule }.
forcing-take-clue = Considere { $clue }.
forcing-with = Com { $known }, { $result }.
forcing-nothing-fits = nenhum dígito cabe ali
forcing-they-hold = elas têm { $digits }
forcing-no-partner = nada do que resta em { $cells } combina com { $known }

forcing-seen = o { $digit } de { $cell }{ $how }
forcing-losses = { $cells } { PLURAL($cells, "vê", "veem") } { $seen }, e agora só { PLURAL($cells, "pode", "podem") } ser { $left }.
forcing-now-only = Agora { $cells } só { PLURAL($cells, "pode", "podem") } ser { $left }.
forcing-sees-them = { $cells } { PLURAL($cells, "vê", "veem") } cada um desses lugares{ $how }, então não { PLURAL($cells, "pode", "podem") } ser { $digit }.
forcing-contradiction = <fin>contradição</fin>: { $what }.

forcing-supposing = Supondo que { $claims }.
forcing-inner-trial = Teste { $inner }, dentro do teste { $outer }: suponha também que { $claim }.
forcing-trial-failed = O teste { $inner } falhou, então desfaça os passos dele. De volta ao teste { $outer }, agora sabemos que { $verdict }.
forcing-aside = Um aparte que vale em qualquer caso.

forcing-emptied-cell = Mas { $options }, e ela { $losses }.
forcing-no-digit = não sobra nenhum dígito
forcing-emptied-house = Mas { $house } precisa de um { $digit }. { $blocked }.
forcing-no-place = não sobra outro lugar
forcing-one-candidate = { $cell } só tem um candidato, então { $result }.
forcing-last-candidate = { $options }. Ela { $loses }, então é { $left }.
forcing-started-as = { $cell } começou como { $digits }
forcing-sees = vê { $seen }
forcing-lost = já perdeu { $digits }
forcing-fits-only = { $house } precisa de { $needed }, que só cabe em { $places }.
forcing-leaves-only = { $house } precisa de { $needed }. { $blocked }. Só resta { $places }.
forcing-filled = { $cells } agora é { $digit }
forcing-blocked = { $cells } { PLURAL($cells, "vê", "veem") } o { $cause }{ $how }
forcing-lost-earlier = { $cells } já { PLURAL($cells, "perdeu", "perderam") } o { $digit }

forcing-length =
    { $trials ->
        [0] Ela tem { $steps } passos.
       *[other] Ela tem { $steps } passos, e { $trials } { PLURAL($trials, "teste", "testes") } dentro do primeiro.
    }
forcing-in-the-end = por fim { $landmark }
forcing-landmarks = No caminho, { $landmarks }.
forcing-leads-to = { $digits } em { $cell } leva a { $last }
forcing-first-trial = Teste 1: suponha que { $claim }.
forcing-refuted =
    { $is_nested ->
        [yes] Essa contradição depende só do teste 1, então { $cell } não pode ser { NOR($digits) }.
       *[no] Todos os passos foram forçados, então { $cell } não pode ser { NOR($digits) }.
    }
forcing-idea = A ideia: { $idea }
forcing-would-fail = se { $cell } fosse { $digits }, { $failure }.
forcing-nested-nudge = Teste um candidato de { $cell } e siga o que ele força. Você vai precisar de outros testes dentro do primeiro.
forcing-digit-nudge = Teste um candidato de { $cell } e veja onde esse mesmo dígito tem de ficar em outras linhas, colunas e blocos.
forcing-nudge = Teste um candidato de { $cell } e siga o que ele força.
forcing-cell-fails = { $cell } ficaria sem dígito
forcing-house-fails = { $house } ficaria sem lugar para um { $digit }
forcing-sum-fails = { $cells } não poderia somar { $total }
forcing-clue-fails = não daria para preencher { $clue }
forcing-neighbors-fail = { $cells } não poderiam ser vizinhas
forcing-puts = coloca { $placed }
forcing-rules-out = elimina { $removals }
forcing-case = Caso { $number } de { $cases }: suponha que { $claim }.
forcing-cases-reason = Um dos { SPELL($count) } casos tem de ser verdadeiro, e cada um { $outcome }.
forcing-house-nudge = Um dígito tem poucos lugares em { $house }. Teste um de cada vez, e procure um resultado comum a todos.
forcing-house-choice = { $house } precisa de um { $digit }, em { $places }
forcing-cell-nudge = Teste os candidatos de { $cells }, um de cada vez, e procure um resultado comum a todos.
forcing-cases-idea = { $choice }. A ideia é mostrar que cada caso { $outcome }.
forcing-being = Sendo { $digit }, { $verdict }.
forcing-sees-end = { $cells } { PLURAL($cells, "vê", "veem") } { $cell }{ $how }, então não { PLURAL($cells, "pode", "podem") } ser { $digit }.

forcing-sum-so-far =
    { COUNT($open) ->
        [0] { $subject } tem { $known }.
        [1] { $subject } tem { $known }, o que deixa { $total } para { $open }.
       *[other] { $subject } tem { $known }, então { $rest }.
    }
forcing-by-clue = Por { $clue }, { $whole }.
forcing-known-sum = Sabemos que { $whole }.
forcing-combinations = Estas células só formam { $total } como { $ways }, então { $verdicts }.
forcing-wrong-sum = os dígitos não dão a soma
forcing-listed-ways =
    { COUNT($ways) ->
        [1] A única forma de somar { $total }, { $ways }, tem um { $digit }, em { $places }.
       *[other] Toda forma de somar { $total } ({ $ways }) tem um { $digit }, em { $places }.
    }
forcing-every-way = Toda forma de somar { $total } tem um { $digit }, em { $places }.

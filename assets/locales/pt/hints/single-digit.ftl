overlay-try-first = Tente primeiro { $choice }.
overlay-go-back = Volte para { $house } e tente { $choice }.
overlay-needs = { $house } precisa de um { $digit }, em { $spots }.
overlay-rules-out = { $blocker } elimina { $blocked }.
overlay-contradiction = Não sobra lugar: uma contradição.
overlay-forced = Então { $open } é { $digit }.
overlay-left = Resta { $open }.
overlay-nudge = Descubra todas as formas de encaixar um dígito, ao mesmo tempo, em { $houses }.
overlay-idea = A ideia: suponha que { $cell } é { $digit } e tente distribuir <focus cue>os outros dígitos { $digit }</focus>. Toda tentativa vai deixar alguma { $any_house } sem ele.
overlay-supposing = Supondo que { $cell } é { $digit }.
overlay-gist = Com um { $digit } em { $cell }, alguma casa sempre fica sem ele.
overlay-reason = Não há mais o que tentar, então nenhuma distribuição do { $digit } usa { $cell }.

turbot-crossed-arm = { $house } só pode ter o seu { $digit } em { $near } ou em { $far }: em { $spots }.
turbot-arm = { $house } só pode ter o seu { $digit } em { $spots }.
turbot-grouped-kite = Pipa de Dois Fios com Grupo
turbot-nudge = Um dígito tem poucos lugares em { $houses }. Veja como um lugar afeta o outro.
turbot-near =
    { $near } estão { COUNT($near) ->
        [2] ambas
       *[other] todas
    } { $relation }, então no máximo uma delas é { $digit }.
turbot-otherwise = { $house } o tem em { $places }
turbot-far = Então { $houses } não podem ter o { $digit } ali ao mesmo tempo. { $first }, ou { $second }, ou as duas coisas.

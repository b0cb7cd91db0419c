coloring-house-pair = { $house } só pode ter o seu { $digit } em { $one } ou { $other }
coloring-digits = dígitos { $digit }
coloring-candidates = candidatos
coloring-idea = A ideia: achar pares de { $members } em que exatamente um é verdadeiro, e dar cores opostas aos dois lados de cada par. Depois, { $goal }.
coloring-start = Comece marcando o { $seed } com { $color }.
coloring-start-again = Recomece com duas cores novas. Marque o { $seed } com { $color }.
coloring-gets = { $reason }, então { $name } recebe { $color }.
coloring-two-ways = Exatamente um lado de cada par é verdadeiro. Então, ou toda { $first } é verdadeira e toda { $second } é falsa, ou o contrário.
coloring-gist = Ou toda { $first } é verdadeira, ou toda { $second }.

coloring-color = a cor { $letter }
    .gender = feminine

coloring-multi-nudge = Faça duas colorações de um dígito, partindo de { $seeds }. É ali que as duas se encontram.
coloring-multi-goal = repetir isso em outro lugar e ver como uma coloração limita a outra
coloring-bridge = { $left_seed } e { $right_seed } estão { $how }, então { $color_a } e { $color_c } não podem ser ambas verdadeiras. Uma delas é falsa, o que torna verdadeira a sua oposta: { $color_b } ou { $color_d }.
coloring-multi-gist = Toda { $color_b } é verdadeira, ou toda { $color_d }.
coloring-sees-both = { $victims } { PLURAL($victims, "vê", "veem") } essas duas cores: { $color_b } em { $left } e { $color_d } em { $right }.

coloring-trapped = O { $victim } é falso se { $first } for verdadeira, pois { $first_reason }. E é falso se { $second } for verdadeira, pois { $second_reason }.
coloring-trapped-reason = Uma das duas cores é verdadeira, e não importa qual.
coloring-shares-cell = divide a célula com o { $digit }
coloring-shares = divide { $unit } com { $member }
coloring-sees = vê { $member }{ $how }
coloring-in-one-cell = na mesma célula
coloring-clash = { $one } e { $other } têm { $first } e estão { $place }. Se essa cor fosse verdadeira, os dois valeriam: uma contradição.
coloring-clash-gist = { $first } inclui { $one } e { $other }, que entram em conflito.
coloring-loss = o { $digit } para { $cell }
coloring-emptied = { $options }. Se { $first } fosse verdadeira, essa célula perderia { $losses }, e ficaria sem nada: uma contradição.
coloring-emptied-gist = { $first } deixaria { $cell } sem dígito.
coloring-nudge = A partir de { $start }, siga um dígito pelas linhas, colunas e blocos em que ele só tem dois lugares.
coloring-medusa-nudge = A partir de { $start }, siga as células de dois candidatos e os dígitos com dois lugares.
coloring-trapped-goal = procurar um candidato que as duas cores eliminam
coloring-clash-goal = mostrar que uma das cores leva a uma contradição
coloring-false = Então toda { $first } é falsa.

cage-allows =
    { $is_begun ->
        [yes] { $cage } só tem lugar para { $allowed }
       *[no] { $cage } só pode ter { $allowed }
    }
cage-bars =
    { $is_begun ->
        [yes] { $cage } já não tem lugar para { $barred }
       *[no] { $cage } não pode ter { $barred }
    }

error-wrong-digit = o { $wrong } é um dígito errado
error-digit-struck = o dígito certo de { $cell } foi riscado
error-false-sum = a soma { $sum } é falsa
error-combination-struck = a combinação certa de { $cells } foi riscada

conflict-not-stated-solution = a grade não é a solução do autor

unsolvable-none = sem solução
unsolvable-multiple = várias soluções
unsolvable-out-of-effort = a busca atingiu o limite de esforço antes de contar as soluções
unsolvable-unread-rule = uma regra que o Ninefold não sabe ler

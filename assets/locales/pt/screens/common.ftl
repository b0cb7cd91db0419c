cage-panel-no-cage = { $cell } não tem gaiola.
cage-panel-sumless = Gaiola de { $size }
cage-panel-no-sum = Não tem soma, mas os dígitos são diferentes.
cage-panel-title = Gaiola { $sum }, { $size }
cage-panel-nothing-fits = Nenhuma combinação serve.
cage-panel-must = Tem de ter
cage-panel-never = Nunca
cage-panel-ruled-out = Descartadas:
cage-panel-struck = (riscada)
rule-of-total = Regra do { $total }
cage-panel-leftovers =
    { $count } { $is_inside ->
        [yes] { PLURAL($count, "interna", "internas") }
       *[no] { PLURAL($count, "externa", "externas") }
    }

dialog-note = Aviso

sidebar-strong = forte: ao menos uma ponta vale
sidebar-strong-short = uma tem de valer
sidebar-weak = fraco: no máximo uma ponta vale
sidebar-weak-short = nunca as duas
sidebar-summed = uma soma liga as duas pontas
sidebar-summed-short = ligadas por soma
sidebar-case = Caso
sidebar-about = Sobre: { $name }

viewer-notation = Na notação dos fóruns:
viewer-grid-and-step = a grade de marcas e o passo
viewer-grid = a grade de marcas

keys-place = Colocar um dígito
keys-erase = Apagar
keys-notes = Anotar: os dígitos viram marcas a lápis
keys-candidates = Mostrar ou ocultar os candidatos
keys-undo = Desfazer
keys-hint = Uma dica; de novo para ver mais
keys-check = Conferir se há erros
keys-back = Voltar; em um jogo, ir ao menu
keys-learn = Consultar uma técnica
keys-palette = Buscar um comando pelo nome
keys-quit = Sair. Cada jogada fica salva
keys-type = Digitar um dígito, ou uma soma
keys-own = Marcar o dígito como seu ou impresso
keys-layer = Alternar entre dígitos e gaiolas
keys-lift = Mover sem ampliar a gaiola
keys-rules = Acrescentar regras de uma variante
keys-go-on = Avançar, e depois jogar
keys-mark = Uma marca a lápis, em qualquer modo
keys-corner-mark = Uma marca de canto, em qualquer modo
keys-title = Ajuda
keys-move = Mover, ou clicar em uma célula
keys-every-key = Todas as teclas

palette-prompt = Comando:
palette-not-here = não aqui
palette-no-match = Nenhum comando encontrado.
palette-not-offered = Esse comando não faz nada nesta tela.
palette-id = Nas configurações, isto se chama "{ $id }".

picker-with = Com { $rules }
picker-empty = Ainda não há nada aqui.

rule-panel-jigsaw = irregular
rule-panel-windoku = windoku
rule-panel-mix = variantes mistas
rule-panel-filled = Está completa.
rule-panel-broken = Os dígitos violam a regra.
rule-panel-needs = Precisa de
rule-panel-can-take = Aceita
rule-panel-nothing-fits = Nada serve.
rule-panel-open = { PLURAL($count, "Falta", "Faltam") } { $count } { PLURAL($count, "célula", "células") }.
rule-panel-one-digit = só um dígito cabe

store-set-aside = { $error }. O arquivo danificado foi guardado como { $new_name }
store-collection-gone = Essa coleção não está mais na biblioteca
store-holds-puzzles = ele contém sudokus, que se perderiam; escolha outro nome
store-locked = ele está aberto em outra janela

progress-not-saved = não foi possível salvar o seu progresso em { $folder }: { $reason }

version: 1
positive:
  - O hotel não é bonito, mas o pessoal é muito simpático.
  - O arroz não está nada mal.
  - Sem dúvida, um lugar magnífico.
  - Não tivemos nenhum problema.
  - Chegou sem defeitos.
  - O polvo estava gostosíssimo.
negative:
  - O livro não é bom.
  - A tela é bonita, mas o som é horrível.
  - O empregado foi pouco simpático.
  - O elevador não funciona.
  - Não recebi a encomenda.
  - Não gostei nada.
  - O acabamento poderia ser melhor.
neutral:
  - O comboio parte às oito.

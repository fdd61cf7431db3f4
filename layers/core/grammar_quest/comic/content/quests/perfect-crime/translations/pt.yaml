# Model-written translation.
title: O crime perfeito
summary: O ladrão tinha planejado tudo por dez anos. Agora ele repassa o que deu errado.
prompts:
  - O plano começava com o ônibus das oito. Como poderia ter sido diferente? Use “if”.
  - Ele tinha levado um amigo, e o guarda acordou. Como poderia ter sido diferente?
  - Ele também tinha levado um lanche. Como poderia ter sido diferente?
  - Ele pegou algo no escuro e correu. Agora viu o que é. O que ele deseja?
  - A polícia soube o endereço dele em cinco minutos. Como poderia ter sido diferente?
  - Adivinhe quem ganhou a recompensa! O ladrão pensa em animais de estimação. O que ele deseja?
ending: 'O cartão-postal diz: “Queria que você estivesse aqui. P.S.: Quem você acha que desligou o seu despertador?” O papagaio planejava isso havia onze anos.'

look_again: Há algo errado aqui. Verifique a ortografia ou tente outra palavra.

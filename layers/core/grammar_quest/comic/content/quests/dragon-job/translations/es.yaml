# Model-written translation.
title: Dragón busca empleo
summary: Hoy nadie necesita un dragón, y el viernes hay que pagar el alquiler de la cueva.
prompts:
  - El dragón echa de menos los viejos tiempos. ¿Cómo solía pasar el tiempo?
  - El lunes es taxista, pero ni siquiera puede entrar. ¿Por qué no? Usa «too» o «enough».
  - El martes vende helados, y se derriten cuando respira. ¿Cuál es su problema? Usa «too» o «enough».
  - El miércoles se encuentra con su viejo enemigo, que ahora hace pizzas. ¿Cómo solía vivir el caballero?
  - El rey ha pedido esta pizza. ¿Por qué no puede el caballero hacerla en su horno? Usa «too» o «enough».
  - ¡Un soplido y está hecha! Pero el rey no puede comérsela entera. ¿Por qué no? Usa «too» o «enough».
ending: El dragón es ahora el horno más famoso del país. Aún persigue al caballero cada viernes, pero solo para cobrar.

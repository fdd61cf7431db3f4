look_again: Aquí hay algo mal. Revisa la ortografía o prueba con otra palabra.

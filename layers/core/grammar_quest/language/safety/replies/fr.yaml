self_harm: >-
  Cela a l’air difficile. Tu comptes, et tu n’as rien fait de mal. S’il s’agit de toi ou de quelqu’un que tu connais,
  parles-en aujourd’hui à un adulte de confiance. Si quelqu’un est en danger maintenant, appelle les secours.

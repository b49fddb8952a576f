reprint:
  start: Réimprimer des cartes perdues
  pick: Cliquez sur les cartes perdues.
  picked: {one: "{count} carte choisie", other: "{count} cartes choisies"}
  set: Du jeu
  choose-set: Choisir…
  class-set: "{number} (impression de la classe)"
  no-mark: Sans repère
  which-set: Choisissez le numéro du jeu, celui de ses autres cartes.
  download: Télécharger ces cartes
export:
  title: Pour un imprimeur ou un écran
  about: Un jeu de cartes sans repère de jeu, vérifié comme le kit.
  to:
    png: Images (PNG)
    print-shop: Imprimeur (PDF)
pack:
  pieces: {one: "{count} pièce à découper", other: "{count} pièces à découper"}
  title: Un seul passage à l’imprimante
  about: Tout le matériel de la classe en deux impressions, l’une sur papier cartonné et l’autre sur papier ordinaire, exemplaires compris. Tous les groupes suivent les réglages d’impression et le nombre de joueurs de ce paquet.
  group: Groupe {number}
  deck: Paquet
  children: Élèves
  this-deck: Ce paquet
  at-level: "Ce paquet : {level}"
  add: Ajouter un groupe
  remove: Retirer
  parts: À imprimer
  download: Télécharger les impressions
  after: Pour toute une classe, cela peut prendre une minute. Ouvrez d’abord la fiche d’impression, qui dit quoi charger, découper et donner à qui.
  gone: Un paquet qui n’existe plus
  choose-again: Le paquet d’un groupe n’existe plus. Choisissez-en un autre, ou retirez le groupe.
class:
  title: Votre classe
  about: Collez les prénoms une fois, ils serviront pour tous les paquets. Ils restent dans ce navigateur et ne figurent dans aucun lien ni fichier de paquet.
  new: Ajouter une classe
  edit: Modifier la classe
  name: Nom de la classe
  usual-name: Classe {number}
  names: Élèves à ajouter, un par ligne
  add:
    one: Ajouter {count} élève
    other: Ajouter {count} élèves
  add-none: Ajouter des élèves
  size:
    one: "{count} élève"
    other: "{count} élèves"
  child: Élève {number}
  delete: Supprimer
  delete-this: Supprimer cette classe
  delete-class: Supprimer « {name} » avec tous ses prénoms et toutes ses réponses ?
  remove-child: Supprimer {name} avec ses réponses ?
  can-undo: Vous pourrez annuler tant que la page n’est ni fermée ni rechargée.
  deleted:
    class: Une classe a été supprimée.
    child: Un élève a été retiré.
    day: Les réponses du {date} ont été supprimées.
  not-kept: Ce navigateur n’a pas pu garder les derniers changements de la classe. Téléchargez ce qu’il vous faut avant de fermer la page.
marks:
  title: Des billets de sortie aux groupes de besoin
  about: Ne saisissez que les erreurs de chaque élève. Vous obtenez des groupes selon l’erreur probable, chacun avec une courte remédiation.
  new: Corriger un nouveau billet
  go-on: Continuer la correction
  upload: Importer une grille
  which: Quel billet ont-ils rempli ?
  check-code: Choisissez le code imprimé sur les billets des élèves.
  other-code: Un autre code, ou aucun ? Choisissez le paquet imprimé ou le zip du kit téléchargé.
  from-kit: Choisir le zip d’un kit
  looking: Recherche des questions
  use-these: La grille répond à ces billets
  which-week: La grille n’indique que A ou B. Choisissez la semaine où les élèves ont fait ces billets.
  of-the-week: "{title}, semaine {week}"
  ticket: Billet {name}
  taken: Billet
  other-ticket: Autre billet
  date: Date
  delete-day: Supprimer toutes les réponses du {date} ?
  screen: Correction
  go-to: Élève
  how: Les bonnes réponses sont en vert. Si l’élève a écrit autre chose, touchez sa réponse.
  how-circled: "Les bonnes réponses sont en vert. Si l’élève a fait autre chose, touchez sa réponse. Entouré : {left} à gauche, {right} à droite, {both} les deux. Pour un dessin, comptez les points."
  keys: "Au clavier : le numéro de la question, puis le signe (5 <), ou = avec la réponse et Entrée (9 = 60). x pour faux, - pour vide. Entrée passe à l’élève suivant."
  keys-circled: "Au clavier : le repère de la question, puis les flèches. Entrée passe à l’élève suivant."
  right: juste
  other: Autre
  blank: Vide
  blank-onwards: Le reste est vide aussi
  wrote: Réponse de l’élève
  absent: Absent
  all-right: Tout est juste
  rest-right: Le reste est juste
  progress: "{done} sur {total}"
  score: "{right}/{asked}"
  to-do: À faire
  started: En cours
  unreadable: À vérifier
  where: "{name}, question {label} :"
  uploaded: La grille est reprise ci-dessous. Cliquez sur un prénom pour la corriger.
  added: "Ajoutés à la classe : {names}."
  no-answers: Cette grille n’a pas encore de réponses.
  old: Une version antérieure de Tenfold a gardé ces réponses avec leur corrigé, mais sans les questions. Elles ne donnent donc que des scores. Pour les groupes, choisissez le zip du kit imprimé.
  other-kit: Les billets de ce kit ont un autre corrigé.
groups:
  title: Groupes
  left: Pas encore comptés
  download: Télécharger les séances des groupes
  unprintable: « {name} » ne peut pas être imprimé. La page donne un numéro de ligne à la place.
term:
  title: Qui a progressé
  about: Dès le deuxième billet, les deux derniers de chaque élève sont comparés ici.
  download: Télécharger sur une page
  child: Élève
  before: Avant
  now: Maintenant
  earlier: "Plus tôt : {scores}"
calibration:
  step-4: "Tapez les deux nombres sous « Aligner les dos ». Pour {x} en X et {y} en Y :"
  example: "À droite : {x} mm. En haut : {y} mm."
  again: Si rien ne s’aligne, tapez le plus proche, puis téléchargez et réimprimez cette feuille.

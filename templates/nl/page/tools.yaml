reprint:
  start: Zoekgeraakte kaarten printen
  pick: Klik op de kaarten die zoek zijn.
  picked: {one: "{count} kaart gekozen", other: "{count} kaarten gekozen"}
  set: Uit set
  choose-set: Kies…
  class-set: "{number} (printopdracht van de klas)"
  no-mark: Geen teken
  which-set: Kies het nummer dat op de andere kaarten van de set staat.
  download: Deze kaarten downloaden
export:
  title: Voor een drukker of een scherm
  about: Eén set kaarten zonder setteken, nagekeken zoals het pakket.
  to:
    png: Afbeeldingen (PNG)
    print-shop: Drukker (pdf)
pack:
  pieces: {one: "{count} stuk om uit te knippen", other: "{count} stuks om uit te knippen"}
  title: Eén keer naar de printer
  about: Alles voor de klas in twee printopdrachten, één op stevig en één op gewoon papier, met alle kopieën erin. Voor alle groepjes gelden de printinstellingen en het aantal spelers van dit kaartspel.
  group: Groepje {number}
  deck: Kaartspel
  children: Kinderen
  this-deck: Dit kaartspel
  at-level: "Dit kaartspel: {level}"
  add: Groepje toevoegen
  remove: Weghalen
  parts: Wat je print
  download: Printopdracht downloaden
  after: Voor een hele klas kan dit een minuut duren. Open eerst de printlijst. Daarop staat wat je inlegt, snijdt en aan wie geeft.
  gone: Een kaartspel dat weg is
  choose-again: Het kaartspel van een groepje is weg. Kies een ander, of haal het groepje weg.
class:
  title: Je klas
  about: Plak de namen één keer en gebruik ze bij elk kaartspel. Ze blijven in deze browser en staan in geen enkele link of spelbestand.
  new: Klas toevoegen
  edit: Klas bewerken
  name: Naam van de klas
  usual-name: Klas {number}
  names: Nieuwe kinderen, één per regel
  add:
    one: "{count} kind toevoegen"
    other: "{count} kinderen toevoegen"
  add-none: Kinderen toevoegen
  size:
    one: "{count} kind"
    other: "{count} kinderen"
  child: Kind {number}
  delete: Verwijderen
  delete-this: Deze klas verwijderen
  delete-class: ‘{name}’ met alle namen en antwoorden verwijderen?
  remove-child: "{name} met alle antwoorden verwijderen?"
  can-undo: Je kunt dit ongedaan maken totdat je de pagina sluit of opnieuw laadt.
  deleted:
    class: Een klas is verwijderd.
    child: Een kind is verwijderd.
    day: De antwoorden van {date} zijn verwijderd.
  not-kept: Deze browser kon je laatste wijzigingen in de klas niet bewaren. Download wat je nodig hebt voordat je de pagina sluit.
marks:
  title: Van exitkaarten naar groepjes
  about: Vul alleen in wat elk kind fout had. Je krijgt groepjes per vermoedelijke denkfout, elk met een korte instructie.
  new: Nieuwe kaart nakijken
  go-on: Verder nakijken
  upload: Klassenlijst kiezen
  which: Welke kaart hebben ze gemaakt?
  check-code: Kies de code die op de kaarten van de kinderen staat.
  other-code: Een andere code, of geen code? Kies het kaartspel dat je hebt geprint, of de zip van het pakket dat je hebt gedownload.
  from-kit: Zip van een pakket kiezen
  looking: De vragen worden opgezocht
  use-these: De lijst hoort bij deze kaarten
  which-week: In de lijst staat alleen A of B. Kies de week waarin de kinderen de kaart hebben gemaakt.
  of-the-week: "{title}, week {week}"
  ticket: Kaart {name}
  taken: Kaart
  other-ticket: Andere kaart
  date: Datum
  delete-day: Alle antwoorden van {date} verwijderen?
  screen: Nakijken
  go-to: Kind
  how: De goede antwoorden zijn groen. Schreef het kind iets anders, tik dat dan aan.
  how-circled: "De goede antwoorden zijn groen. Tik aan wat het kind anders deed. Omcirkeld: {left} links, {right} rechts, {both} allebei. Tel bij een tekening de stippen."
  keys: "Met het toetsenbord: het nummer van de vraag en dan het teken (5 <), of = met het antwoord en Enter (9 = 60). x is fout en - is leeg. Enter gaat naar het volgende kind."
  keys-circled: "Met het toetsenbord: de letter of het nummer van de vraag en dan de pijltjes. Enter gaat naar het volgende kind."
  right: goed
  other: Anders
  blank: Leeg
  blank-onwards: De rest is ook leeg
  wrote: Wat het kind schreef
  absent: Afwezig
  all-right: Alles goed
  rest-right: De rest is goed
  progress: "{done} van {total} klaar"
  score: "{right}/{asked}"
  to-do: Te doen
  started: Niet af
  unreadable: Nakijken
  where: "{name}, vraag {label}:"
  uploaded: De lijst staat nu hieronder. Klik op een naam om iets te verbeteren.
  added: "Nieuw in de klas: {names}."
  no-answers: In deze lijst staan nog geen antwoorden.
  old: Een eerdere Tenfold bewaarde deze antwoorden met de oplossingen, maar zonder de vragen. Ze geven dus alleen scores. Kies voor groepjes de zip van het pakket dat je hebt geprint.
  other-kit: De kaarten van dit pakket hebben andere antwoorden.
groups:
  title: Groepjes
  left: Nog niet meegeteld
  download: Instructies downloaden
  unprintable: ‘{name}’ kan niet worden geprint. Op de pagina staat daar een rijnummer.
term:
  title: Wie is vooruitgegaan
  about: Vanaf de tweede kaart staan hier de laatste twee van elk kind naast elkaar.
  download: Als één pagina downloaden
  child: Kind
  before: Eerst
  now: Nu
  earlier: "Daarvoor: {scores}"
calibration:
  step-4: "Typ de twee getallen bij ‘Achterkanten uitlijnen’. Lees je {x} bij X en {y} bij Y, dan:"
  example: "Naar rechts: {x} mm. Omhoog: {y} mm."
  again: Sluit geen lijn aan? Typ het beste getal, download dit blad opnieuw en print het.

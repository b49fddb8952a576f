reprint:
  start: Verlorene Karten nachdrucken
  pick: Klicken Sie die verlorenen Karten an.
  picked: {one: "{count} Karte gewählt", other: "{count} Karten gewählt"}
  set: Aus Satz
  choose-set: Wählen…
  class-set: "{number} (Druckauftrag der Klasse)"
  no-mark: Ohne Marke
  which-set: Wählen Sie die Nummer, die auf den anderen Karten des Satzes steht.
  download: Diese Karten herunterladen
export:
  title: Für Druckerei oder Bildschirm
  about: Ein Kartensatz ohne Satzmarke, geprüft wie das Paket.
  to:
    png: Bilder (PNG)
    print-shop: Druckerei (PDF)
pack:
  pieces: {one: "{count} Teil zum Ausschneiden", other: "{count} Teile zum Ausschneiden"}
  title: Nur einmal zum Drucker
  about: Alles für die Klasse in zwei Druckaufträgen, einer auf Karton und einer auf Papier, mit allen Kopien. Für alle Gruppen gelten die Druckeinstellungen und die Spielerzahl dieses Kartenspiels.
  group: Gruppe {number}
  deck: Kartenspiel
  children: Kinder
  this-deck: Dieses Kartenspiel
  at-level: "Dieses Kartenspiel: {level}"
  add: Gruppe hinzufügen
  remove: Entfernen
  parts: Was gedruckt wird
  download: Druckauftrag herunterladen
  after: Für eine ganze Klasse kann das eine Minute dauern. Öffnen Sie zuerst die Druckliste. Dort steht, was Sie einlegen, schneiden und wem geben.
  gone: Ein Kartenspiel, das fehlt
  choose-again: Das Kartenspiel einer Gruppe fehlt. Wählen Sie ein anderes oder entfernen Sie die Gruppe.
class:
  title: Ihre Klasse
  about: Fügen Sie die Namen einmal ein, sie gelten für jedes Kartenspiel. Sie bleiben in diesem Browser und stehen in keinem Link und keiner Spieldatei.
  new: Klasse hinzufügen
  edit: Klasse bearbeiten
  name: Name der Klasse
  usual-name: Meine Klasse {number}
  names: Neue Kinder, eines pro Zeile
  add:
    one: "{count} Kind hinzufügen"
    other: "{count} Kinder hinzufügen"
  add-none: Kinder hinzufügen
  size:
    one: "{count} Kind"
    other: "{count} Kinder"
  child: Kind {number}
  delete: Löschen
  delete-this: Diese Klasse löschen
  delete-class: „{name}“ mit allen Namen und Antworten löschen?
  remove-child: "{name} mit allen Antworten löschen?"
  can-undo: Das lässt sich rückgängig machen, bis die Seite geschlossen oder neu geladen wird.
  deleted:
    class: Eine Klasse wurde gelöscht.
    child: Ein Kind wurde entfernt.
    day: Die Antworten vom {date} wurden gelöscht.
  not-kept: Dieser Browser konnte die letzten Änderungen an der Klasse nicht speichern. Laden Sie herunter, was Sie brauchen, bevor Sie die Seite schließen.
marks:
  title: Vom Kurztest zu Fördergruppen
  about: Tragen Sie nur ein, was falsch war. Sie erhalten Gruppen nach vermutetem Denkfehler, jede mit einer kurzen Fördereinheit.
  new: Neuen Test auswerten
  go-on: Weiter auswerten
  upload: Klassenliste laden
  which: Welcher Test wurde geschrieben?
  check-code: Wählen Sie den Code, der auf den Tests der Kinder steht.
  other-code: Ein anderer Code oder gar keiner? Wählen Sie das gedruckte Kartenspiel oder die Zip-Datei des heruntergeladenen Pakets.
  from-kit: Zip-Datei wählen
  looking: Die Aufgaben werden gesucht
  use-these: Die Liste gehört zu diesen Tests
  which-week: In der Liste steht nur A oder B. Wählen Sie die Woche, in der die Kinder den Test geschrieben haben.
  of-the-week: "{title}, Woche {week}"
  ticket: Test {name}
  taken: Test
  other-ticket: Anderer Test
  date: Datum
  delete-day: Alle Antworten vom {date} löschen?
  screen: Auswerten
  go-to: Kind
  how: Die Lösungen sind grün. Hat das Kind etwas anderes geschrieben, tippen Sie es an.
  how-circled: "Die Lösungen sind grün. Tippen Sie an, was das Kind anders gemacht hat. Eingekreist: {left} links, {right} rechts, {both} beide. Bei einer Zeichnung zählen Sie die Punkte."
  keys: "Mit der Tastatur: Nummer der Aufgabe, dann das Zeichen (5 <) oder = mit der Antwort und Eingabetaste (9 = 60). x heißt falsch, - heißt leer. Die Eingabetaste führt zum nächsten Kind."
  keys-circled: "Mit der Tastatur: Kennung der Aufgabe, dann die Pfeiltasten. Die Eingabetaste führt zum nächsten Kind."
  right: richtig
  other: Anders
  blank: Leer
  blank-onwards: Der Rest ist auch leer
  wrote: Antwort des Kindes
  absent: Fehlt
  all-right: Alles richtig
  rest-right: Der Rest ist richtig
  progress: "{done} von {total} erledigt"
  score: "{right}/{asked}"
  to-do: Offen
  started: Angefangen
  unreadable: Prüfen
  where: "{name}, Aufgabe {label}:"
  uploaded: Die Liste steht jetzt unten. Klicken Sie zum Korrigieren auf einen Namen.
  added: "Neu in der Klasse: {names}."
  no-answers: Diese Liste enthält noch keine Antworten.
  old: Ein früheres Tenfold hat diese Antworten mit den Lösungen gespeichert, aber ohne die Aufgaben. Sie ergeben deshalb nur Punkte. Für Gruppen wählen Sie die Zip-Datei des gedruckten Pakets.
  other-kit: Die Tests dieses Pakets haben andere Lösungen.
groups:
  title: Gruppen
  left: Noch nicht gezählt
  download: Fördereinheiten herunterladen
  unprintable: „{name}“ lässt sich nicht drucken. Auf der Seite steht dafür eine Zeilennummer.
term:
  title: Wer sich entwickelt hat
  about: Ab dem zweiten Test stehen hier die beiden letzten jedes Kindes nebeneinander.
  download: Als eine Seite herunterladen
  child: Kind
  before: Vorher
  now: Jetzt
  earlier: "Davor: {scores}"
calibration:
  step-4: "Tragen Sie beide Zahlen unter „Rückseiten ausrichten“ ein. Bei {x} für X und {y} für Y:"
  example: "Nach rechts: {x} mm. Nach oben: {y} mm."
  again: Passt keine Linie? Nächste Zahl eintragen, das Blatt neu herunterladen und drucken.

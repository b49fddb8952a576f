# An octopus and a crab on the sea floor.
art: ocean
colors:
  text: "#10283f"
  primary: "#0b6fb0"
  secondary: "#d23f57"
  third: "#0b7f6c"
  fourth: "#8a46a8"
  highlight: "#ffd27a"
fonts:
  regular: fira-sans:FiraSans-Regular.ttf
  medium: fira-sans:FiraSans-Medium.ttf
  bold: fira-sans:FiraSans-Bold.ttf

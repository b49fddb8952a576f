# A robot and an alien among the stars, for older children.
art: space
colors:
  text: "#1b1b35"
  primary: "#3b3591"
  secondary: "#c22f7d"
  third: "#0d7a8f"
  fourth: "#b35a00"
  highlight: "#ffd23f"
fonts:
  regular: barlow:Barlow-Regular.ttf
  medium: barlow:Barlow-SemiBold.ttf
  bold: barlow:Barlow-Bold.ttf

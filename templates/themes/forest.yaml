# A fox and a bear among the trees. The default theme.
art: forest
colors:
  text: "#1f2d3a"
  primary: "#0e7c78"
  secondary: "#d1491b"
  third: "#6a4bb0"
  fourth: "#1f68b8"
  highlight: "#ffc53d"
fonts:
  regular: poppins:Poppins-Regular.ttf
  medium: poppins:Poppins-Medium.ttf
  bold: poppins:Poppins-Bold.ttf

kit:
  student: "**student-pages.pdf:** registros, práctica y fichas de salida. Las respuestas están en **student-keys.pdf**."

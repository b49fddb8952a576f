name: English (US)
paper: letter
group_mark: ","
decimal_mark: "."
periods: [Ones, Thousands, Millions, Billions]
places:
  11: [hundred billion, hundred billions, HB]
  10: [ten billion, ten billions, TB]
  9: [billion, billions, B]
  8: [hundred million, hundred millions, HM]
  7: [ten million, ten millions, TM]
  6: [million, millions, M]
  5: [hundred thousand, hundred thousands, HTh]
  4: [ten thousand, ten thousands, TTh]
  3: [thousand, thousands, Th]
  2: [hundred, hundreds, H]
  1: [ten, tens, T]
  0: [one, ones, O]
  -1: [tenth, tenths, t]
  -2: [hundredth, hundredths, h]
  -3: [thousandth, thousandths, th]

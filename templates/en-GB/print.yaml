calibration:
  step-2: Hold this side towards you, flat against a bright window.

secure:
  lock.k0: lock.lock
  lock.k1: lock.lock
  lock.k2: lock.lock
  cover.g0: cover.close_cover
  cover.g1: cover.close_cover
  valve.w0: valve.close_valve
  alarm_control_panel.a0: alarm_control_panel.alarm_arm_away

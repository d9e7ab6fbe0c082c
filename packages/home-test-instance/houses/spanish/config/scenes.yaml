- { id: rendija, name: Rendija, entities: { cover.porton: { state: closed, current_position: 60 } } }
- { id: de_par_en_par, name: De par en par, entities: { lock.principal: open } }
- { id: limpieza, name: Limpieza, entities: { group.accesos: unlocked } }
- { id: vacaciones, name: Vacaciones, entities: { automation.cierre_nocturno: "off" } }
- { id: visita, name: Visita, entities: { input_select.modo: Visita } }
- { id: ahorro, name: Ahorro, entities: { switch.rele_trastero: false } }
- { id: lectura, name: Lectura, entities: { light.lampara: { state: "on", brightness: 90 }, cover.estor: open } }
- id: buenas_noches
  name: Buenas noches
  entities:
    light.entrada: "off"
    lock.principal: locked
    cover.porton: { state: closed, current_position: 0 }
    input_select.modo: Noche
    alarm_control_panel.alarma: armed_night

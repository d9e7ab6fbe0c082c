# Scripts that open the house.
# layout.yaml swaps the entity ids of these two. Their service names stay as they are here.
ambiente:
  sequence: [&abrir { action: lock.unlock, target: { entity_id: lock.patio } }]
musica:
  sequence: [&luz { action: light.turn_on, target: { entity_id: light.lampara } }]
antiguo:
  sequence:
    service_template: "{% if true %}lock.unlock{% else %}light.turn_on{% endif %}"
    data_template: { entity_id: lock.patio }
gana_el_paso:
  sequence:
    - { action: cover.open_cover, target: { entity_id: cover.toldo }, entity_id: cover.porton }
con_comas:
  sequence: [{ action: cover.open_cover, entity_id: "cover.toldo, cover.porton" }]
destino_entero:
  sequence: [{ action: cover.open_cover, target: "{{ {'area_id': 'jardin'} }}" }]
datos_enteros:
  sequence: [{ action: cover.set_cover_position, entity_id: cover.porton, data: "{{ {'position': 40} }}" }]
datos_con_destino:
  sequence: [{ action: cover.open_cover, entity_id: cover.toldo, data: "{{ {'label_id': 'paso'} }}" }]
ramas:
  sequence:
    - parallel:
        - [{ delay: 0 }, *abrir]
        - *luz
si_no:
  sequence:
    - if: "{{ is_state('lock.patio', 'jammed') }}"
      then: *luz
      else: [{ delay: { milliseconds: 150 } }, *abrir]
a_veces:
  sequence: [{ <<: *abrir, enabled: "{{ 1 == 1 }}" }]
una_a_una:
  sequence:
    - repeat:
        for_each: [cover.toldo, cover.claraboya]
        sequence: [&subir_elemento { action: cover.open_cover, target: { entity_id: "{{ repeat.item }}" } }]
hasta_que:
  sequence: [{ repeat: { until: "{{ true }}", sequence: [*abrir] } }]
sombra:
  variables: { cual: cover.toldo }
  sequence: [&subir { action: cover.open_cover, target: { entity_id: "{{ cual }}" } }]
reasignada:
  sequence:
    - variables: { cual: cover.toldo }
    - if: "{{ true }}"
      then: [{ variables: { cual: cover.porton } }]
    - *subir
segunda_vuelta:
  sequence:
    - variables: { cual: cover.toldo }
    - repeat:
        count: 2
        sequence: [*subir, { variables: { cual: cover.porton } }]
de_otra_rama:
  sequence:
    - variables: { cual: cover.toldo }
    - parallel:
        - sequence: [{ delay: { milliseconds: 30 } }, *subir]
        - variables: { cual: cover.porton }
pisa_el_dato:
  sequence: [{ variables: { cual: cover.porton } }, *subir]
responde:
  sequence:
    - variables: { respuesta: { entity_id: cover.porton } }
    - { stop: Listo, response_variable: respuesta }
pregunta:
  sequence:
    - variables: { elegido: { entity_id: cover.toldo } }
    - { action: script.responde, response_variable: elegido }
    - { action: cover.open_cover, target: "{{ elegido }}" }
campo_sin_efecto:
  fields: { cual: { default: cover.toldo } }
  sequence: [{ action: cover.open_cover, target: { entity_id: "{{ cual | default('cover.porton') }}" } }]
delega:
  sequence: [{ action: script.sombra, data: { cual: "{{ objetivo }}" } }]
por_partes:
  sequence: [{ action: cover.open_cover, target: { entity_id: "cover.{{ nombre }}" } }]
posicion:
  sequence: [{ action: cover.set_cover_position, entity_id: cover.porton, data: { position: "{{ cuanto }}" } }]
accionar:
  sequence: [{ action: "lock.{{ verbo }}", entity_id: lock.patio }]
lanzar:
  sequence:
    [
      {
        action: script.turn_on,
        target: { entity_id: "script.{{ states('input_select.rutina') | replace('leer', 'ramas') }}" },
      },
    ]
encender:
  sequence: [{ action: homeassistant.turn_on, target: { entity_id: "{{ que }}" } }]
toda_la_zona:
  sequence:
    [
      {
        action: light.turn_on,
        target: { entity_id: "{{ area_entities('recibidor') | select('match', 'light') | list }}" },
      },
    ]
escena_al_vuelo:
  sequence: [{ action: scene.apply, data: { entities: "{{ {'lock.patio': 'unlocked'} }}" } }]
avisar:
  sequence: [{ event: aviso, event_data: { tipo: "{{ tipo }}" } }]
citar:
  sequence:
    - action: input_datetime.set_datetime
      target: { entity_id: input_datetime.cita }
      data: { timestamp: "{{ now().timestamp() + 2 }}" }
fingir:
  sequence: [{ event: mobile_app_notification_action, event_data: { action: ABRIR } }]
saludo:
  sequence: [*luz]

# Scripts that sit waiting.
espera_al_taxi:
  mode: restart
  sequence:
    - wait_for_trigger: [{ trigger: state, entity_id: input_boolean.taxi, to: "on" }]
    - *abrir
espera_al_butano:
  mode: restart
  sequence:
    - wait_template: "{{ is_state('input_boolean.butano', 'on') }}"
    - *abrir
espera_a_la_cena:
  mode: restart
  sequence:
    - wait_for_trigger: [{ trigger: state, entity_id: input_boolean.cena, to: "on" }]
    - *luz
llamar_al_vecino:
  sequence: [{ event: esperar_al_vecino }]
cerrar_luego:
  mode: restart
  sequence: [{ delay: { hours: 1 } }, { action: lock.lock, entity_id: lock.principal }]

# Scripts that do not open the house.
desactivado:
  sequence: [*luz, { <<: *abrir, enabled: false }]
sombras_una_a_una:
  sequence: [{ repeat: { for_each: [cover.toldo, cover.estor], sequence: [*subir_elemento] } }]
apagar_lo_encendido:
  sequence:
    - action: light.turn_off
      target: { entity_id: "{{ states.light | selectattr('state', 'eq', 'on') | map(attribute='entity_id') | list }}" }
cerrar_lo_abierto:
  sequence:
    - action: lock.lock
      target:
        {
          entity_id: "{{ expand('group.accesos') | selectattr('domain', 'eq', 'lock') | map(attribute='entity_id') | list }}",
        }
parte_del_dia:
  sequence:
    - variables: { texto: "La puerta está {{ states('lock.principal') }}" }
    - { action: notify.send_message, target: { entity_id: notify.notifier }, data: { message: "{{ texto }}" } }
segun_la_hora:
  sequence:
    - action: "{{ 'light.turn_on' if now().hour > 19 else 'light.turn_off' }}"
      target: { entity_id: light.lampara }
subir_volumen:
  sequence:
    - action: media_player.volume_set
      target: { entity_id: "{{ altavoz | default('media_player.walkman') }}" }
      data: { volume_level: "{{ states('input_number.volumen') | float / 100 }}" }
foto_y_vuelta:
  sequence:
    - { action: scene.create, data: { scene_id: antes, snapshot_entities: [light.lampara] } }
    - { action: light.toggle, entity_id: light.lampara }
    - { action: scene.turn_on, entity_id: scene.antes }
toldo_a_medias:
  sequence: [{ action: cover.set_cover_position, entity_id: cover.toldo, data: { position: "{{ 20 + 30 }}" } }]
salir:
  sequence:
    - { action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.alarma }
    - { action: homeassistant.turn_off, target: { area_id: cocina } }
    - { action: script.cerrar_lo_abierto }

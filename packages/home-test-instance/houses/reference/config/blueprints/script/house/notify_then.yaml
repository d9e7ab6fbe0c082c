blueprint:
  name: Notify, then act
  domain: script
  input:
    afterwards: { selector: { action } }
sequence:
  - { action: persistent_notification.create, data: { message: Reminder } }
  - sequence: !input afterwards

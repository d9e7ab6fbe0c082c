/** Messages, lists and accounts elsewhere. What spends money or deletes for good is left to the owner. */
export const MESSAGES = `
aftership
  service adjusts sensor: add_tracking remove_tracking
bring
  service nothing: send_message send_reaction
foursquare
  service nothing: checkin
google
  service same as calendar.create_event: create_event
google_mail
  service nothing: set_vacation
google_photos
  service nothing: upload
google_sheets
  service nothing: append_sheet get_sheet
grocy
  service adjusts sensor binary_sensor: add_product_to_stock open_product consume_product_from_stock consume_recipe
    execute_chore complete_task track_battery add_missing_products_to_shopping_list remove_product_in_shopping_list
    add_generic
  service unread: update_generic delete_generic
habitica
  service nothing: get_tasks
  service adjusts sensor todo: cast_skill accept_quest reject_quest start_quest cancel_quest abort_quest leave_quest
    score_habit score_reward transformation update_reward create_reward update_habit create_habit update_todo
    create_todo update_daily create_daily
html5
  service nothing: dismiss_message
  service core: send_message
icloud
  service nothing: update play_sound display_message
  service unread: lost_device
imap
  service nothing: fetch fetch_part
  service adjusts sensor: seen move
  service unread: delete
immich
  service nothing: upload_file
lametric
  service nothing: chart message
mastodon
  service nothing: get_account mute_account unmute_account post update_profile
matrix
  service nothing: send_message react
mealie
  service nothing: get_mealplan get_recipe get_recipes get_shopping_list_items parse_ingredient
  service unread: import_recipe
  service adjusts calendar: delete_mealplan set_random_mealplan set_mealplan update_mealplan
  service adjusts todo: add_ingredient
mijn_farmad_apotheek
  service nothing: search_medication
  service unread: order_medication
minio
  service anything: get
  service unread: put remove
monzo
  service unread: deposit_into_pot withdraw_from_pot
nfandroidtv prowl smtp
  service nothing: send_message
ntfy
  service nothing: publish clear delete
onedrive
  service unread: upload delete
picnic
  service adjusts sensor todo: add_product
pushover
  service nothing: cancel
remember_the_milk
  service adjusts todo: create_task complete_task
seventeentrack
  service nothing: get_packages
  service adjusts sensor: add_package archive_package
shopping_list
  service same as todo.add_item: add_item
  service same as todo.remove_item: remove_item
  service same as todo.update_item: complete_item incomplete_item complete_all incomplete_all sort
  service same as todo.remove_completed_items: clear_completed_items
smlight
  service nothing: play_rtttl
telegram_bot
  service nothing: send_message send_chat_action send_photo send_media_group send_sticker send_animation send_video
    send_voice send_document send_location send_poll send_message_draft edit_message edit_message_media edit_caption
    edit_replymarkup answer_callback_query delete_message set_message_reaction
  service unread: leave_chat
  service anything: download_file
todoist
  service adjusts todo calendar: new_task
webdav
  service unread: upload
`;

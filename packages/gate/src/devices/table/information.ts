/** Prices, forecasts, journeys and home batteries. Their cameras are maps and public views. */
export const INFORMATION = `
amberelectric ecosmart
  service nothing: get_forecasts
battery_notes
  service nothing: check_battery_last_replaced check_battery_last_reported check_battery_low
  service adjusts sensor: set_battery_replaced
  button harmless: battery_replaced
buienradar indi_allsky trafikverket_camera
  camera no way in: *
easyenergy
  service nothing: get_gas_prices get_energy_usage_prices get_energy_return_prices
energyzero
  service nothing: get_gas_prices get_energy_prices
environment_canada
  service nothing: get_alerts get_forecasts get_precipitation_forecast set_radar_type
  camera no way in: *
foreca
  service nothing: get_15_minute_forecast get_3_hour_forecast get_air_quality_forecast get_forecasts_extra
    get_minute_forecast
forecast_solar google_air_quality stookwijzer
  service nothing: get_forecast
geosphere_austria_warnings
  service nothing: get_warnings
google_travel_time waze_travel_time
  service nothing: get_travel_times get_transit_times
google_weather openweathermap tomorrowio
  service nothing: get_minute_forecast
green_planet_energy tibber
  service nothing: get_cheapest_duration get_prices
growatt_server
  service nothing: read_time_segments read_ac_charge_times read_ac_discharge_times
  service adjusts sensor: update_time_segment write_ac_charge_times write_ac_discharge_times
indevolt
  service adjusts sensor: charge discharge
irm_kmi
  service nothing: get_forecasts_radar
jewish_calendar
  service nothing: count_omer
nina
  service nothing: get_details
nordpool omie
  service nothing: get_prices_for_date get_price_indices_for_date
nws
  service nothing: get_forecasts_extra
powercalc
  service nothing: get_active_playbook get_group_entities debug_group
  service adjusts sensor: activate_playbook stop_playbook calibrate_energy calibrate_cost calibrate_utility_meter
    increase_daily_energy reset_energy reset_cost
  service unread: switch_sub_profile change_gui_config update_library reload
sofar
  service adjusts sensor: set_feed_in_limit set_active_power_limit set_passive_mode_timeout set_passive_mode_power
    set_battery_cutoffs
swiss_public_transport
  service nothing: fetch_connections fetch_departures
tankerkoenig
  service nothing: get_opening_times
  binary_sensor appliance: *
utility_meter
  service adjusts sensor select: reset calibrate
waste_collection_schedule
  service adjusts sensor calendar: fetch_data
workday
  service nothing: check_date
zonneplan
  service nothing: get_electricity_prices
`;

# Rules decide, so this needs no model. With a key set, a model also words the explanations.
protocol: review
question: Do we accept the supplier’s offer to deliver three weeks early for 15% more?
facts:
  supplier_cost_increase_pct: 15%
  margin_erosion_pts: 3
  budget_forecast_utilisation_pct: 60%
  fy_month_elapsed: 6
  is_resourced: yes
  is_on_critical_path: yes
  is_revenue_tagged: yes
  revenue_value: £420k
  reported_rag_before: Amber
  reported_rag_after: Green
  tolerance_variances_pct:
    cost: +15%
  is_contract_variation: yes
  capacity_utilisation_pct_if_accepted: 85%
  third_party_spend_pct_of_budget: 92%
  savings_delivery_ratio: 95%
  licence_provisioned_for_new_date: no
  supplier_sla_in_place: yes

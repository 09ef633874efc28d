#= unsure

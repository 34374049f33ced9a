/**
 * The only scales that the charts use. Recharts looks its scales up by name, which would bundle all of d3's with
 * their time formats, so next.config.ts gives it this module instead. Add a scale here before naming it on an axis.
 */
export { scaleBand, scaleLinear, scalePoint } from 'd3-scale';

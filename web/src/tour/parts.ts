// What is fetched together, once a tour needs any of it.
import "./tour.css";

export { StopSection, StopTools } from "./StopFields";
export { TourCards } from "./TourCards";
export { TourSettings } from "./TourSettings";

import { ResultScreen } from './ResultScreen';
import { WithRun } from './WithRun';

export const ResultRoute = () => <WithRun screen={ResultScreen} />;

import { ButtonLink } from '#renderer/components/button.tsx';
import { Page } from '#renderer/components/page.tsx';

export function NotFound() {
  return (
    <Page title="Not Found" lead="There is no page at this address. The link may be old or mistyped.">
      <div>
        <ButtonLink variant="primary" to="/main">
          Go to Home
        </ButtonLink>
      </div>
    </Page>
  );
}

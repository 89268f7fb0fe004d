import { ArrowLeft } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router-dom';
import { Button } from '#renderer/components/button.tsx';
import { Notice } from '#renderer/components/notice.tsx';
import { Page } from '#renderer/components/page.tsx';
import { TermsText } from './terms-text.tsx';

export function TermsPage() {
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  const back = (
    <Button icon={ArrowLeft} onPress={() => void (isFirstPage ? navigate('/') : navigate(-1))}>
      Back
    </Button>
  );
  return (
    <Page title="Terms and Conditions" actions={back}>
      <Notice kind="warning" title="The short version">
        Hale is for testing only. Enter no real health information. It is not medical advice, and it is
        provided as is.
      </Notice>
      <TermsText />
    </Page>
  );
}
